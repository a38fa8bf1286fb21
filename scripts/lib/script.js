/**
 * Runs the body of a script. A failure is one line and a non-zero exit.
 * @param {() => Promise<void>} body
 * @returns {Promise<void>}
 */
export async function script(body) {
  try {
    await body();
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}

/**
 * Runs the body of a package.json script. npm signals only the shell it put between itself and us, and
 * some shells then die without passing the signal on, so losing our parent is a request to stop.
 * @param {() => Promise<void>} body
 * @returns {Promise<void>}
 */
export function packageScript(body) {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
  return script(body);
}
