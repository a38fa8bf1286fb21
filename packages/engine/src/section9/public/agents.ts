export type AgentView = null;
