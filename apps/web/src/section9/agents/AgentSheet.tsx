import { writeAgentFile, type Papers, type RosterEntry } from '@stakeout/engine/section9/public';
import { agentName, type Figure, type Identity, type Order } from '@stakeout/rules/section9';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';
import { downloadJson } from '../../shell/ui/download.ts';
import { PrintButton } from '../../shell/ui/files.tsx';
import { plural } from '../../shell/ui/words.ts';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { OwnTestCard } from '../psyche/OwnTestCard.tsx';

import { AgentRecord, type Presses } from './AgentRecord.tsx';
import { NameStep, PlayerStep } from './IdentitySteps.tsx';
import { orderWith } from './item-orders.ts';
import { Opener } from './parts.tsx';
import { papersOf, useRoster } from './roster.ts';

export function FileButtons({
  papers,
  children,
}: {
  papers: Papers | undefined;
  children: ReactNode;
}): ReactNode {
  const { house } = useRoster();
  return (
    <div className="row wrap">
      {papers && (
        <button
          type="button"
          className="btn compact"
          onClick={() => downloadJson(`agent ${agentName(papers.build)}`, writeAgentFile(house, papers))}
        >
          <Download size={14} />
          Save to a file
        </button>
      )}
      <PrintButton label="Print">{children}</PrintButton>
    </div>
  );
}

function Describe({ entry, onClose }: { entry: RosterEntry; onClose: () => void }): ReactNode {
  const { send, busy } = useRoster();
  const { id: agent, firstName, name, player, role, pitch, backStory, look } = entry;
  const [changes, setChanges] = useState<Partial<Identity>>();
  const build = { firstName, name, player, role, pitch, backStory, look, ...changes };
  const change = (more: Partial<Identity>): void => setChanges({ ...changes, ...more });
  const save = async (): Promise<void> => {
    if (await send({ type: 'describe-agent', agent, identity: build })) onClose();
  };
  const bar = (
    <button className="btn primary" disabled={busy} onClick={() => void save()}>
      Save
    </button>
  );
  return (
    <Workbench title="Name and story" bar={bar} hasChanges={changes !== undefined} onClose={onClose}>
      <div className="stack">
        <NameStep build={build} change={change} />
        <PlayerStep build={build} change={change} />
      </div>
    </Workbench>
  );
}

export interface SheetProps {
  readonly entry: RosterEntry;
  /** Given while this agent can be given an order. */
  readonly onOrder?: ((order: Order) => void) | undefined;
}

export function AgentSheet({
  entry,
  figure,
  onOrder,
  onClose,
}: SheetProps & { figure: Figure; onClose: () => void }): ReactNode {
  const { house, world, mayChange } = useRoster();
  const [testing, setTesting] = useState<Parameters<Presses['test']>[0]>();
  const { build, standing, missions, isOnMap, isOwn } = entry;
  const service = standing === 'recruit' ? 'Recruit' : plural(missions, 'mission');
  const record = { house, identity: entry, figure, service };
  const presses: Presses = {
    test: (about) => () => setTesting(about),
    item(id) {
      const order = world && onOrder && orderWith(world, figure, id);
      if (!order) return undefined;
      return () => {
        onOrder(order);
        onClose();
      };
    },
  };
  const isLive = isOnMap && mayChange(entry);
  const bar = (
    <div className="row wrap">
      {mayChange(entry) && standing !== 'recruit' && (
        <Opener label="Name and story">{(close) => <Describe entry={entry} onClose={close} />}</Opener>
      )}
      <FileButtons
        papers={build && (isOwn || standing === 'recruit') ? papersOf(entry, build, figure) : undefined}
      >
        <AgentRecord {...record} />
      </FileButtons>
    </div>
  );
  return (
    <Workbench title={`${entry.name}’s sheet`} bar={bar} onClose={onClose}>
      <div className="stack g12">
        {isLive && (
          <p className="small muted">
            Click a Trait or a Skill to roll a Test{onOrder && ', or a weapon or an item to use it'}.
          </p>
        )}
        <AgentRecord {...record} presses={isLive ? presses : undefined} />
      </div>
      {testing && (
        <ModalOverlay isOpen isDismissable onOpenChange={() => setTesting(undefined)} className="scrim">
          <Modal className="sheet">
            <Dialog aria-label="Roll a Test">
              <OwnTestCard
                figure={figure}
                {...testing}
                onSent={onClose}
                onCancel={() => setTesting(undefined)}
              />
            </Dialog>
          </Modal>
        </ModalOverlay>
      )}
    </Workbench>
  );
}
