import { useState, type ReactNode } from 'react';
import { recall, remember } from '../seating/memory.ts';
import { useTable } from '../table/table.ts';
import { playSound } from '../ui/sound.ts';
import { canNotify, wantsNotifying } from './turn-alert.ts';

/** These belong to the browser, not the seat. */
export function AlertSettings(): ReactNode {
  const { me } = useTable();
  const [hasEffects, setEffects] = useState(recall('effects') === 'on');
  function chooseEffects(isOn: boolean): void {
    remember('effects', isOn ? 'on' : 'off');
    setEffects(isOn);
    if (isOn) playSound('dice');
  }
  return (
    <>
      {me.role !== 'spectator' && <TurnAlerts />}
      <div className="stack g4">
        <h2 className="label">During play</h2>
        <label className="row small">
          <input
            type="checkbox"
            checked={hasEffects}
            onChange={({ target }) => chooseEffects(target.checked)}
          />
          Sound effects for shots, hits, dice and reveals
        </label>
      </div>
    </>
  );
}

function TurnAlerts(): ReactNode {
  const [sounds, setSounds] = useState(recall('sound') !== 'off');
  const [notifies, setNotifies] = useState(wantsNotifying);
  const [isBlocked, setBlocked] = useState(false);

  function chooseSound(isOn: boolean): void {
    remember('sound', isOn ? 'on' : 'off');
    setSounds(isOn);
    if (isOn) playSound('turn');
  }

  async function chooseNotifying(isWanted: boolean): Promise<void> {
    setNotifies(isWanted);
    const isOn = isWanted && (await Notification.requestPermission()) === 'granted';
    remember('notify', isOn ? 'on' : 'off');
    setNotifies(isOn);
    setBlocked(isWanted && !isOn);
  }

  return (
    <div className="stack g4">
      <h2 className="label">When it is your turn</h2>
      <label className="row small">
        <input type="checkbox" checked={sounds} onChange={({ target }) => chooseSound(target.checked)} />
        Play a sound
      </label>
      <label className="row small">
        <input
          type="checkbox"
          checked={notifies}
          disabled={!canNotify()}
          onChange={({ target }) => void chooseNotifying(target.checked)}
        />
        Notify me while this tab is hidden
      </label>
      {!canNotify() && <p className="small muted">Notifications need HTTPS and a browser that has them.</p>}
      {isBlocked && (
        <p className="small danger" role="alert">
          The browser did not allow it. Allow notifications in this site’s settings.
        </p>
      )}
    </div>
  );
}
