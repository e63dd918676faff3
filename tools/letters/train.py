"""usage: train.py latin|others|lines FONT_FOLDER WEIGHTS_FILE. Trains one of the networks, from a fixed seed."""

import random
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import glyphs
import lines
import samples
import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

SEED = 1
STEPS = {"latin": 20_000, "others": 8_000, "lines": 12_000}
LARGEST_WEIGHT = 31  # six bits read as well as eight, and are a smaller download

# Side, stride, padding and outputs of each convolution. The outputs are multiples of 8, for the reader's vectors.
Layers = list[tuple[int, int, int, int]]
FOR_CELLS = [(5, 2, 2, 24), (3, 2, 1, 40), (3, 1, 1, 40), (3, 2, 1, 64), (3, 2, 1, 56), (2, 1, 0, 80)]
FOR_LINES = [(5, 2, 2, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 1, 0, 48), (3, 1, 0, 64), (3, 1, 1, 64), (2, 1, 0, 96)]


def new_network(layers: Layers) -> nn.Sequential:
    blocks, inputs = [], 1
    for side, stride, padding, outputs in layers:
        blocks.append(
            nn.Sequential(nn.Conv2d(inputs, outputs, side, stride, padding), nn.BatchNorm2d(outputs), nn.ReLU())
        )
        inputs = outputs
    blocks[-1] = blocks[-1][:1]
    return nn.Sequential(*blocks).to(memory_format=torch.channels_last)


def losses_on_cells(network: nn.Sequential, drawn: glyphs.Glyphs, steps: int) -> Iterator[Tensor]:
    batches_a_step = 2
    order = torch.multinomial(drawn.share, steps * batches_a_step * samples.BATCH, replacement=True)
    for chosen in order.view(steps, batches_a_step, samples.BATCH):
        patches, labels = map(torch.cat, zip(*(samples.batch(drawn, some) for some in chosen), strict=True))
        yield nn.functional.cross_entropy(network(patches).flatten(1), labels)


def losses_on_lines(network: nn.Sequential, faces: list[lines.Face], steps: int) -> Iterator[Tensor]:
    """By connectionist temporal classification, which needs no letter's place."""
    for _ in range(steps):
        strips, wanted = lines.batch(faces)
        chances = network(strips)[:, :, 0].permute(2, 0, 1).log_softmax(2)
        labels = torch.tensor([label for line in wanted for label in line], dtype=torch.long)
        sizes = torch.tensor([len(line) for line in wanted])
        columns = torch.full_like(sizes, len(chances))
        yield nn.functional.ctc_loss(chances, labels, columns, sizes, reduction="sum", zero_infinity=True) / len(labels)


def train(network: nn.Sequential, losses: Iterator[Tensor], steps: int) -> None:
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=6e-3, total_steps=steps, pct_start=0.1)
    recent_loss = 0.0
    for step, loss in enumerate(losses, 1):
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        recent_loss += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent_loss / 500:.3f}", flush=True)
            recent_loss = 0


def to_bytes(network: nn.Sequential, layers: Layers, labels: list[str]) -> bytes:
    """In the layout that src/picture/network.cpp describes."""
    written = " ".join(labels).encode() + b"\n"
    for shape, block in zip(layers, network.eval(), strict=True):
        layer = fuse_conv_bn_eval(block[0], block[1]) if len(block) > 1 else block[0]
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)) / LARGEST_WEIGHT
        written += bytes(shape) + struct.pack(f"<{2 * len(scales)}f", *scales.tolist(), *layer.bias.tolist())
        written += (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    return written


def main() -> None:
    name, fonts, output = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # so that sums are made in one order
    torch.set_flush_denormal(True)
    alphabet = glyphs.latin() if name == "latin" else glyphs.others()
    labels = lines.LABELS if name == "lines" else alphabet.labels
    layers = [*(FOR_LINES if name == "lines" else FOR_CELLS), (1, 1, 0, -(-len(labels) // 8) * 8)]
    network = new_network(layers)
    if name == "lines":
        losses = losses_on_lines(network, lines.load_faces(fonts), STEPS[name])
    else:
        losses = losses_on_cells(network, glyphs.load_glyphs(fonts, alphabet), STEPS[name])
    train(network, losses, STEPS[name])
    output.write_bytes(to_bytes(network, layers, labels))


if __name__ == "__main__":
    main()
