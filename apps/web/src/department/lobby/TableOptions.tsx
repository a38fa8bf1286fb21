import { HOUSE_LIMITS } from '@stakeout/engine/department';
import type { HouseRules, Options } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips, type Options as Choices } from '../../shell/ui/fields.tsx';
import { useBriefingCommands } from './commands.ts';

interface OptionProps<Key extends keyof Options> {
  readonly options: Options;
  readonly option: Key;
  readonly name: string;
  readonly detail: string;
  readonly choices: Choices<Options[Key]>;
  readonly children?: ReactNode;
}

function Option<Key extends keyof Options>({
  options,
  option,
  name,
  detail,
  choices,
  children,
}: OptionProps<Key>): ReactNode {
  const { send } = useBriefingCommands();
  return (
    <div className="row wrap table-option">
      <span className="grow">
        <b className="block">{name}</b>
        <span className="small muted">{detail}</span>
      </span>
      <Chips
        label={name}
        options={choices}
        pressed={(value) => value === options[option]}
        onChange={(value) => void send({ type: 'set-options', options: { [option]: value } })}
      />
      {children}
    </div>
  );
}

export function TableOptions({ rules: { options } }: { rules: HouseRules }): ReactNode {
  const { leads } = useBriefingCommands();
  return (
    <fieldset className="stack g12" disabled={!leads}>
      <p className="muted">
        Where the book can be read two ways, or offers a choice. The first of each is the default.
      </p>
      <Option
        options={options}
        option="fateFrom"
        name="Fate comes from"
        detail="The book gives both."
        choices={[
          ['logic', 'Logic'],
          ['resolve', 'Resolve'],
        ]}
      />
      <Option
        options={options}
        option="resistanceFrom"
        name="Damage Resistance is 1 plus"
        detail="The book gives both."
        choices={[
          ['resolve', 'Resolve'],
          ['prowess', 'Prowess'],
        ]}
      />
      <Option
        options={options}
        option="scale"
        name="Scale"
        detail="At 28 mm the same numbers are inches."
        choices={[
          ['15mm', '15 mm'],
          ['28mm', '28 mm'],
        ]}
      />
      <Option
        options={options}
        option="preMeasuring"
        name="Pre-measuring"
        detail="Off hides the rulers, so moves and shots can fall short."
        choices={[
          [true, 'On'],
          [false, 'Off'],
        ]}
      />
      <Option
        options={options}
        option="knockback"
        name="Knockback"
        detail="A heavy hit throws its target back."
        choices={[
          [false, 'Off'],
          [true, 'On'],
        ]}
      />
      <StartingBudget options={options} />
      <Option
        options={options}
        option="bumps"
        name="Experience bumps"
        detail="Acts only in a campaign."
        choices={[
          ['rolled', 'Rolled'],
          ['chosen', 'Chosen'],
        ]}
      />
      <Option
        options={options}
        option="spookLevel"
        name="Spook Level"
        detail="Acts only in a campaign."
        choices={[
          ['secret', 'Secret'],
          ['open', 'Open'],
        ]}
      />
    </fieldset>
  );
}

export function StartingBudget({ options }: { options: Options }): ReactNode {
  return (
    <Option
      options={options}
      option="startingBudget"
      name="Starting Budget"
      detail="Each Famous officer adds 10."
      choices={[
        [100, '100'],
        [120, '120'],
        [80, '80'],
      ]}
    >
      <CustomBudget budget={options.startingBudget} />
    </Option>
  );
}

function CustomBudget({ budget }: { budget: number }): ReactNode {
  const { send } = useBriefingCommands();
  const { min, max } = HOUSE_LIMITS.startingBudget;

  function save(input: HTMLInputElement): void {
    const typed = Number.isNaN(input.valueAsNumber) ? budget : input.valueAsNumber;
    const startingBudget = Math.min(max, Math.max(min, Math.round(typed)));
    input.value = String(startingBudget);
    if (startingBudget !== budget) void send({ type: 'set-options', options: { startingBudget } });
  }

  return (
    <input
      key={budget}
      className="field custom-budget"
      type="number"
      aria-label="Custom starting Budget"
      min={min}
      max={max}
      defaultValue={budget}
      onBlur={({ currentTarget }) => save(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && save(currentTarget)}
    />
  );
}
