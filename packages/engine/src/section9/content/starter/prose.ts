export function paragraphs(...texts: readonly string[]): string {
  return texts.join('\n\n');
}
