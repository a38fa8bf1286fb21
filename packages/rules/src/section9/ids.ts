export type FigureId = string;
export type ZoneId = string;
export type HouseId = `house-${string}`;
