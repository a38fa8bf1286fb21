export const defendTheEagleId = 'defend-the-eagle';
