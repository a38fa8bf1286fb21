export const particular = (kind, rank, subject = 'Law') => ({ kind, subject, rank, isPrivate: false });
export const setback = (kind, detail = '') => ({ kind, detail, isPrivate: false });

export function withHouse(table, { options, ...changes }) {
  const { house } = table.world;
  return table.rig({
    world: { ...table.world, house: { ...house, ...changes, options: { ...house.options, ...options } } },
  });
}
