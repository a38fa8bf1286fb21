export * from './backup.ts';
export * from './basket.ts';
export * from './bill.ts';
export * from './house-traits.ts';
export * from './kits.ts';
export * from './warrants.ts';
