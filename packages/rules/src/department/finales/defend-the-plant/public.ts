export const defendThePlantId = 'defend-the-plant';
