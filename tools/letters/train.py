"""usage: train.py FONT_FOLDER WEIGHTS_FILE. Trains the letter classifier, from a fixed seed."""

import struct
import sys
from pathlib import Path

import torch
from glyphs import LABELS, Glyphs, load_glyphs
from samples import BATCH, batch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

SEED = 1
STEPS = 20_000
BATCHES_A_STEP = 2
LARGEST_WEIGHT = 31  # six bits read as well as eight, and are a smaller download

# Side, stride, padding and outputs of each convolution. The outputs are multiples of 8, for the reader's vectors.
CLASSES = -(-len(LABELS) // 8) * 8
LAYERS = [(5, 2, 2, 24), (3, 2, 1, 40), (3, 1, 1, 40), (3, 2, 1, 64), (3, 2, 1, 56), (2, 1, 0, 80), (1, 1, 0, CLASSES)]


def new_network() -> nn.Sequential:
    blocks, inputs = [], 1
    for side, stride, padding, outputs in LAYERS:
        blocks.append(
            nn.Sequential(nn.Conv2d(inputs, outputs, side, stride, padding), nn.BatchNorm2d(outputs), nn.ReLU())
        )
        inputs = outputs
    blocks[-1] = blocks[-1][:1]
    return nn.Sequential(*blocks).to(memory_format=torch.channels_last)


def train(network: nn.Sequential, glyphs: Glyphs) -> None:
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=6e-3, total_steps=STEPS, pct_start=0.1)
    order = torch.multinomial(glyphs.share, STEPS * BATCHES_A_STEP * BATCH, replacement=True)
    recent_loss = 0.0
    for step, chosen in enumerate(order.view(STEPS, BATCHES_A_STEP, BATCH), 1):
        patches, labels = map(torch.cat, zip(*(batch(glyphs, some) for some in chosen), strict=True))
        loss = nn.functional.cross_entropy(network(patches).flatten(1), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        recent_loss += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {STEPS}: loss {recent_loss / 500:.3f}", flush=True)
            recent_loss = 0


def to_bytes(network: nn.Sequential) -> bytes:
    """In the layout that src/picture/network.cpp describes."""
    written = " ".join(LABELS).encode() + b"\n"
    for shape, block in zip(LAYERS, network.eval(), strict=True):
        layer = fuse_conv_bn_eval(block[0], block[1]) if len(block) > 1 else block[0]
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)) / LARGEST_WEIGHT
        written += bytes(shape) + struct.pack(f"<{2 * len(scales)}f", *scales.tolist(), *layer.bias.tolist())
        written += (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    return written


def main() -> None:
    fonts, output = map(Path, sys.argv[1:])
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # so that sums are made in one order
    torch.set_flush_denormal(True)
    network = new_network()
    train(network, load_glyphs(fonts))
    output.write_bytes(to_bytes(network))


if __name__ == "__main__":
    main()
