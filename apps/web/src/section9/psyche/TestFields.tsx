import {
  edgeBox,
  edgesFor,
  figureOf,
  formPool,
  invokeIn,
  invokeToggle,
  nameOf,
  pilotOf,
  skillName,
  skillsOf,
  upgradesIn,
  upgradeToggles,
  type TestForm,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, toggled } from '../../shell/ui/fields.tsx';
import { Preview } from '../cards/Preview.tsx';
import { useScene } from '../scene.ts';
import { EdgeBox } from './EdgeBox.tsx';
import { InvokeChips } from './InvokeChips.tsx';

interface TestFieldsProps {
  readonly form: TestForm;
  readonly ticked: readonly string[];
  readonly onChange: (ticked: readonly string[]) => void;
  /** An Invoke and Ghost-Whispers wait until the Difficulty is set. */
  readonly isProposal?: boolean;
}

/** Every box of a Test's form, and the odds as they are ticked. */
export function TestFields({ form, ticked, onChange, isProposal = false }: TestFieldsProps): ReactNode {
  const { world } = useScene();
  const { boxes, imposed, difficulty, trait } = form;
  const figure = figureOf(world, form.figure);
  const [skills, ranks] = [skillsOf(world, figure), pilotOf(world, figure).sheet.skills];
  const edges = edgesFor(world, figure, trait).filter((edge) => boxes.includes(edgeBox(edge)));
  const replace = (prefix: string, others: readonly string[]): void =>
    onChange([...ticked.filter((box) => !box.startsWith(prefix)), ...others]);
  return (
    <>
      {skills.length > 0 && (
        <div className="stack g4">
          <span className="label clip">{figure.name}’s Skills that help</span>
          <Chips
            label="Skills"
            options={skills.map((skill) => [
              skill,
              `${skillName(world.house, skill)} ${nameOf((ranks[skill] ?? 1) - 1)}`,
            ])}
            pressed={(skill) => ticked.includes(skill)}
            onChange={(skill) => onChange(toggled(ticked, skill))}
          />
        </div>
      )}
      {edges.length > 0 && (
        <div className="stack g4" role="group" aria-label="What else applies">
          {edges.map((edge) => (
            <EdgeBox
              key={edge.id}
              edge={edge}
              isTicked={[...ticked, ...imposed].includes(edgeBox(edge))}
              isImposed={imposed.includes(edgeBox(edge))}
              onToggle={() => onChange(toggled(ticked, edgeBox(edge)))}
            />
          ))}
        </div>
      )}
      {!isProposal && boxes.includes(invokeToggle(0)) && (
        <InvokeChips
          figure={figure}
          value={invokeIn(ticked)}
          onChange={(side) => replace('invoke-', side === undefined ? [] : [invokeToggle(side)])}
        />
      )}
      <Preview
        pool={formPool(world, form, ticked)}
        difficulty={difficulty === null ? undefined : [{ label: 'Difficulty', by: difficulty }]}
        aim="to succeed"
        upgrades={upgradesIn(ticked)}
        mostUpgrades={isProposal ? 0 : upgradesIn(boxes)}
        onUpgrades={(count) => replace('upgrade-', upgradeToggles(count))}
      />
    </>
  );
}
