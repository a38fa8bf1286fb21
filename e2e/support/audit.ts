import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

/** Runs in the page. What the user pans, such as a board, is marked `data-pans` and may overflow. */
function layoutFaults(width) {
  const TARGETS =
    'button, a[href], input, select, textarea, summary, [role=tab], [role^=menuitem], [role=option]';
  const EXEMPT = 'svg, .sr-only, .viewport, [data-pans], [inert], select, textarea';
  const scope = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const faults = new Set();
  const report = (fault, { localName, classList, ariaLabel, textContent }) =>
    faults.add(
      `${fault}: ${[localName, ...classList].join('.')} "${(ariaLabel ?? textContent).slice(0, 40)}"`,
    );
  const shown = [...scope.querySelectorAll('*')].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && element.getClientRects().length > 0,
  );

  function isClipped(text) {
    const range = new Range();
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    for (let parent = text.parentElement; parent; parent = parent.parentElement) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(parent);
      const box = parent.getBoundingClientRect();
      const isBeside = ink.left < box.left - 1 || ink.right > box.right + 1;
      // A font's box is taller than its letters.
      const isBeyond = ink.top < box.top - ink.height / 4 || ink.bottom > box.bottom + ink.height / 4;
      if (box.width <= 1 || (textOverflow === 'ellipsis' && parent.closest('[title]'))) return false;
      if (/hidden|clip/.test(overflowX) && isBeside) return true;
      if (/hidden|clip/.test(overflowY) && isBeyond) return true;
      if (/auto|scroll/.test(overflowY)) return false;
      if (position === 'fixed') break;
    }
    return ink.left < -1 || ink.right > width + 1;
  }

  if (document.documentElement.scrollWidth > width) faults.add('the page scrolls sideways');
  for (const element of [scope.closest('.sheet') ?? scope, ...shown].filter(
    (each) => !each.closest(EXEMPT),
  )) {
    if (
      /auto|scroll/.test(getComputedStyle(element).overflowX) &&
      element.scrollWidth > element.clientWidth + 1
    )
      report('scrolls sideways', element);
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    if (texts.some(isClipped)) report('clipped text', element);
  }
  if (!matchMedia('(pointer: coarse)').matches) return [...faults];
  for (const target of shown.filter((each) => each.matches(TARGETS))) {
    if (target.closest('svg, .sr-only, [inert]') || getComputedStyle(target).display === 'inline') continue;
    const box = (target.closest('label') ?? target).getBoundingClientRect();
    // A small thing may take touches from a larger `::after`, which is scaled along with it.
    const [reach, scale] = [
      getComputedStyle(target, '::after'),
      box.height / Number.parseFloat(getComputedStyle(target).height),
    ];
    const [across, down] = ['width', 'height'].map((side) =>
      Math.max(box[side], Number.parseFloat(reach[side]) * scale || 0),
    );
    if (box.width > 1 && Math.min(across, down) < 43.5)
      report(`${Math.round(across)}×${Math.round(down)} px target`, target);
  }
  return [...faults];
}

/** What is on screen, and then a long page piece by piece: Chromium stops emulating touch after a full-page shot. */
async function photograph(page, path) {
  await page.screenshot({ path: `${path}.png` });
  if (await page.getByRole('dialog').count()) return;
  const [was, screens] = await page.evaluate(() => [
    scrollY,
    document.documentElement.scrollHeight / innerHeight,
  ]);
  for (let screen = 0; screen < Math.min(screens, 4) && screens > 1.05; screen += 1) {
    await page.evaluate((count) => scrollTo(0, count * innerHeight), screen);
    await page.screenshot({ path: `${path}.${screen + 1}.png` });
  }
  await page.evaluate((top) => scrollTo(0, top), was);
}

/**
 * Fails the test, and lets it go on, for an axe violation, sideways scrolling, clipped text or a touch target
 * under 44 px. Text may end in an ellipsis if a `title` holds all of it. `SHOTS=folder` saves a screenshot.
 */
export async function audit(page, name) {
  await page.evaluate(() => document.fonts.ready);
  if (process.env.SHOTS) await photograph(page, `${process.env.SHOTS}/${name}`);
  const layout = await page.evaluate(layoutFaults, page.viewportSize().width);
  // With no frames to visit, legacy mode finds the same and saves opening a second page.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false, preload: false })
    .analyze();
  const broken = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 5).map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ''}`),
  );
  expect.soft([...layout, ...broken], `audit of ${name}`).toEqual([]);
}

/** Call it before the page loads. It returns a list that fills with what a screen reader is told. */
export async function listen(page) {
  const heard = [];
  await page.exposeFunction('hear', (text) => heard.push(text));
  await page.addInitScript(() => {
    const attachShadow = Reflect.get(Element.prototype, 'attachShadow');
    Element.prototype.attachShadow = function (options) {
      const root = attachShadow.call(this, options);
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target.ariaLive) for (const line of addedNodes) hear(line.textContent);
      }).observe(root, { childList: true, subtree: true });
      return root;
    };
  });
  return heard;
}
