const DOUBLE_TAP = { ms: 600, pixels: 24 };

/** A button that goes at the first tap leaves the second to whatever was under it. */
export function ignoreSecondTap(first: MouseEvent, under: HTMLElement): void {
  const ignore = (second: PointerEvent) => {
    const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (second.timeStamp - first.timeStamp > DOUBLE_TAP.ms || apart > DOUBLE_TAP.pixels) return;
    second.stopPropagation();
    second.preventDefault();
  };
  under.addEventListener("pointerdown", ignore, { capture: true, once: true });
}
