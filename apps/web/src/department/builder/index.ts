import { onDemand, OverPage } from '../../shell/on-demand.tsx';

export { LoadOfficerButton } from './LoadOfficerButton.tsx';
export const OfficerFileActions = onDemand('OfficerFileActions', () => import('./FileActions.tsx'));
export const OfficerBuilder = onDemand('OfficerBuilder', () => import('./OfficerBuilder.tsx'), OverPage);
