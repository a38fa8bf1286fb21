export { AdvancementButton, Proposals } from './Advancement.tsx';
export { SheetButton } from './SheetButton.tsx';
export { useCandidates } from './candidates.tsx';
export { ImplantsButton } from './Implants.tsx';
export { RequisitionButton } from './Requisition.tsx';
export { useRoster, ViewContext } from './roster.ts';
export { RosterButton } from './Roster.tsx';
export { NewAgentButtons } from './RosterActions.tsx';
export { TableSettingsButton } from './TableSettings.tsx';
