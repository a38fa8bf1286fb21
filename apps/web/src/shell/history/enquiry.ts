import type { Enquiries, Reply } from '@stakeout/protocol';
import { useEffect, useState } from 'react';
import { useTable } from '../table/table.ts';

export const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Asks the server, and again whenever the details change. The last answer stands in the meantime. */
export function useEnquiry<Type extends keyof Enquiries>(
  type: Type,
  details: Enquiries[Type][0],
): Reply<Enquiries[Type][1]> | undefined {
  const { enquire } = useTable();
  const [reply, setReply] = useState<Reply<Enquiries[Type][1]>>();
  const question = JSON.stringify(details);
  useEffect(() => {
    let isCurrent = true;
    void enquire(type, JSON.parse(question) as Enquiries[Type][0]).then(
      (answer) => isCurrent && setReply(answer),
    );
    return () => void (isCurrent = false);
  }, [enquire, type, question]);
  return reply;
}
