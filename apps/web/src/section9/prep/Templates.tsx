import { PREP_LIMITS, type FigureChanges, type OwnTemplate } from '@stakeout/engine/section9/public';
import { LONGEST_NAME } from '@stakeout/engine/table';
import { keysOf } from '@stakeout/rules/core';
import { FRESH_KIT, newFigure } from '@stakeout/rules/section9';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Chips, Select } from '../../shell/ui/fields.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { SheetEditor } from '../gm/SheetEditor.tsx';
import { Removal, Writing } from './fields.tsx';
import { freshId, usePrep } from './prep.ts';
import { Rehearsal } from './Rehearsal.tsx';

export function Templates(): ReactNode {
  const { templates, offered, send } = usePrep();
  const [picked, setPicked] = useState<string>();
  const all = Object.entries(templates);
  const [id, template] = all.find(([each]) => each === picked) ?? all[0] ?? [];
  const add = (from: string | null): void => {
    const fresh = freshId('own');
    void send({ type: 'prep-add-template', template: fresh, from }).then(
      (isDone) => isDone && setPicked(fresh),
    );
  };
  return (
    <div className="prep-shelf">
      <div className="stack g4" role="group" aria-label="Your templates">
        {all.map(([each, { name, summary }]) => (
          <button
            key={each}
            type="button"
            className="prep-item"
            aria-pressed={each === id}
            onClick={() => setPicked(each)}
          >
            <b className="block clip">{name}</b>
            <span className="block clip small muted">{summary}</span>
          </button>
        ))}
        <button type="button" className="btn" onClick={once(() => add(null))}>
          <Plus size={16} />
          Add a template
        </button>
        <Select<string | undefined>
          label="Or copy"
          value={undefined}
          options={offered.map((each) => [each.id, each.name])}
          onChange={(from) => from && add(from)}
        />
        <p className="small muted">
          Yours are offered beside the ready-made ones, on prepared maps and on the Add card in play.
        </p>
      </div>
      {id && template && <TemplateForm key={id} id={id} template={template} />}
    </div>
  );
}

function TemplateForm({ id, template }: { id: string; template: OwnTemplate }): ReactNode {
  const { send } = usePrep();
  const { summary, militaryGrade, ...cast } = template;
  const figure = newFigure({ ...cast, id, zone: '', kit: { ...FRESH_KIT, militaryGrade } });
  const change = (
    changes: Partial<Omit<OwnTemplate, 'kind' | 'sheet'>> & { sheet?: Partial<OwnTemplate['sheet']> },
  ): Promise<boolean> => send({ type: 'prep-template', template: id, changes });
  // The sheet editor sends a whole sheet. Only what differs goes on, so as not to undo another tab's edit.
  const changeSheet = ({ sheet = cast.sheet, weapons, kit }: FigureChanges): Promise<boolean> =>
    change({
      sheet: Object.fromEntries(
        keysOf(sheet).flatMap((key) => (sheet[key] === cast.sheet[key] ? [] : [[key, sheet[key]]])),
      ),
      ...(weapons && { weapons }),
      ...(kit?.militaryGrade !== undefined && { militaryGrade: kit.militaryGrade }),
    });
  return (
    <section className="stack g12 prep-template" aria-label="This template">
      <div className="agent-fields">
        <Writing
          label="Name"
          kind="name"
          maxLength={LONGEST_NAME}
          value={cast.name}
          onSave={(name) => change({ name })}
        />
        <Writing
          label="Summary"
          kind="line"
          maxLength={PREP_LIMITS.summary}
          value={summary}
          onSave={(text) => change({ summary: text })}
        />
      </div>
      <div className="panel stack g12">
        <Chips
          label="Jammer"
          options={[[true, 'Arrives jamming']]}
          pressed={() => cast.jamming}
          onChange={() => void change({ jamming: !cast.jamming })}
        />
        <Rehearsal
          world={{ figures: { [id]: figure } }}
          onCommand={async (command) => command.type === 'edit-figure' && changeSheet(command.changes)}
        >
          <SheetEditor figure={figure} />
        </Rehearsal>
      </div>
      <Removal
        label="Remove this template"
        onRemove={() => void send({ type: 'prep-remove-template', template: id })}
      />
    </section>
  );
}
