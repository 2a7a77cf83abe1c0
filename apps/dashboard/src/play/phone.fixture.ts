import { until } from '@rollbook/harness';

export const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

/** Waits until all of the elements lie within the window, at once and with no scrolling by the test. */
export function wholeInWindow(...elements) {
  const isWhole = (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  };
  return until(async () => (await Promise.all(elements.map((one) => one.evaluate(isWhole)))).every(Boolean));
}
