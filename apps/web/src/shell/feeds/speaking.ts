import { tellChat, type ChatEvent } from '@stakeout/engine/table';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useTable } from '../table/table.ts';
import { announce } from '../ui/announce.ts';

/** Any more at once, as after a jump in a replay, are there to be read in the log. */
const MOST_SPOKEN = 40;
const SILENT = '[aria-hidden=true], .undone, button, details:not([open]) > :not(summary)';

function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.matches(SILENT)) return '';
  const words = node.ariaLabel ?? [...node.childNodes].map(wordsOf).join('');
  return node.matches('b, .term') ? words : ` ${words} `;
}

/** Reads out the lines that a game draws as they arrive. A live region would also read each page of earlier ones. */
export function useSpokenLines(
  list: RefObject<HTMLElement | null>,
  newest: string | undefined,
  isOn: boolean,
): void {
  const [drawn] = useState(() => new MutationObserver(() => undefined));
  useLayoutEffect(() => {
    const added = drawn.takeRecords().flatMap(({ addedNodes }) => [...addedNodes]);
    for (const line of added.slice(-MOST_SPOKEN)) announce(wordsOf(line).replaceAll(/\s+/g, ' ').trim());
    if (list.current && isOn) drawn.observe(list.current, { childList: true });
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- what was drawn with a new newest line is new
  }, [drawn, list, newest, isOn]);
}

/** Reads out what others say, whichever tab is open. */
export function SpokenChat(): null {
  const {
    snapshot: { chat },
    me,
  } = useTable();
  const heard = useRef(chat.at(-1)?.id);
  useEffect(() => {
    const fresh = chat.slice(chat.findLastIndex(({ id }) => id === heard.current) + 1);
    heard.current = chat.at(-1)?.id;
    for (const event of fresh.slice(-MOST_SPOKEN).map((line) => line.event as ChatEvent))
      if (event.type !== 'message' || event.from !== me.id) announce(tellChat(event));
  }, [chat, me.id]);
  return null;
}
