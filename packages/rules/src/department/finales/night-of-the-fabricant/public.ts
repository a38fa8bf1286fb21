export const nightOfTheFabricantId = 'night-of-the-fabricant';
