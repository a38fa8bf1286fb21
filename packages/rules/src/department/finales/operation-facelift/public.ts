export const operationFaceliftId = 'operation-facelift';
