import { undoneAmong } from '@stakeout/engine/table';
import type { Replay } from '@stakeout/protocol';
import { download } from '../ui/download.ts';
import { when } from './enquiry.ts';

const STYLE = `body{max-width:42rem;margin:3rem auto;padding:0 1rem;overflow-wrap:anywhere;font:16px/1.5 Georgia,serif;color:#1c1a16;background:#f6f0df}
h1,h2{font-family:system-ui,sans-serif}h2{margin-top:2rem;font-size:1rem;text-transform:uppercase;letter-spacing:.05em}
p{margin:.2rem 0}blockquote{margin:.5rem 0;padding-left:1rem;border-left:3px solid #b08a3e;font-style:italic}.action{margin-top:.7rem;font-weight:bold}del,.roll{color:#6a6354;font-size:.9rem}`;

/** Built as a document, so that whatever people typed stays text. */
export function saveReport({ title, role, frames }: Replay): void {
  const page = document.implementation.createHTMLDocument(`${title}: after-action report`);
  const add = (parent: Element, tag: string, textContent: string, className = ''): Element =>
    parent.appendChild(
      Object.assign(page.createElement(tag), { textContent, ...(className && { className }) }),
    );
  page.documentElement.lang = 'en';
  page.head.append(
    Object.assign(page.createElement('meta'), { name: 'viewport', content: 'width=device-width' }),
  );
  const main = add(page.body, 'main', '');
  page.head.prepend(page.createElement('meta'));
  page.head.firstElementChild?.setAttribute('charset', 'utf-8');
  add(main, 'h1', title);
  add(
    main,
    'p',
    `After-action report, ${when.format(frames[0]?.at)}. ${role === 'gm' ? 'It includes the secrets.' : 'As one seat saw it.'}`,
  );
  const undone = undoneAmong(frames.flatMap(({ log }) => log));
  for (const { log, chat } of frames) {
    for (const { id, text, event } of log.filter((line) => line.text !== '')) {
      const { type } = event as { type: string };
      const line = add(main, type === 'heading' ? 'h2' : 'p', undone.has(id) ? '' : text, type);
      if (undone.has(id)) add(line, 'del', text);
    }
    for (const { text } of chat.filter(({ event }) => 'channel' in (event as object)))
      add(main, 'blockquote', text);
  }
  // The style goes in as text, since this page's own policy would refuse the element.
  const html = page.documentElement.outerHTML.replace('</head>', `<style>${STYLE}</style></head>`);
  download(`${title} report`, 'html', new Blob([`<!doctype html>${html}`], { type: 'text/html' }));
}
