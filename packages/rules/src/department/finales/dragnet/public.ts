export const dragnetId = 'dragnet';
