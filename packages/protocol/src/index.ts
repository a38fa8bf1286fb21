export * from './messages.ts';
export * from './mirror.ts';
export * from './requests.ts';
export * from './schema.ts';
export * from './files.ts';
export * from './limits.ts';
