/** Letters and digits of any script are safe in a file name everywhere. */
export function download(title: string, extension: string, content: Blob): void {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const link = document.createElement('a');
  link.download = `${words.join('-').toLowerCase()}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(title: string, text: string): void {
  download(title, 'json', new Blob([text], { type: 'application/json' }));
}
