import { hash } from 'node:crypto';
import helmet from 'helmet';

const [SELF, NONE] = ["'self'", "'none'"];

/** React Aria adds these two to the page: for whatever can be pressed, and behind a dialog on iOS. */
const ADDED_STYLES = [
  '@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}',
  '@layer {\n  * {\n    overscroll-behavior: contain;\n  }\n}',
].map((style) => `'sha256-${hash('sha256', style, 'base64')}'`);

export const securityHeaders: ReturnType<typeof helmet> = helmet({
  // A LAN game is plain HTTP, and TLS policy belongs to the operator's proxy.
  strictTransportSecurity: false,
  referrerPolicy: { policy: 'no-referrer' },
  xFrameOptions: { action: 'deny' },
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: [SELF, ...ADDED_STYLES],
      fontSrc: SELF,
      imgSrc: [SELF, 'data:', 'blob:'],
      connectSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
    },
  },
});
