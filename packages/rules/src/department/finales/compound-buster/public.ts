export const compoundBusterId = 'compound-buster';
