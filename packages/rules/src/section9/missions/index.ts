export type MissionPhase = 'instigation' | 'investigation' | 'action' | 'downtime' | 'denouement';
