import { useState } from 'react';

const KEY = 'stakeout.section9.listed';

/** Whether this browser shows the zones as a list in place of the map. */
export function useListed(): [boolean, (isListed: boolean) => void] {
  const [isListed, setListed] = useState(() => localStorage.getItem(KEY) === 'true');
  return [
    isListed,
    (next) => {
      setListed(next);
      localStorage.setItem(KEY, String(next));
    },
  ];
}
