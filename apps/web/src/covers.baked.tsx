import { renderToStaticMarkup } from 'react-dom/server';
import { Cover as Department } from './department/board/Cover.tsx';
import { Cover as Section9 } from './section9/map/Cover.tsx';

/** Each game's picture as SVG, drawn by the build with the game's own pieces. */
export const COVERS: Readonly<Record<string, string>> = {
  department: renderToStaticMarkup(<Department />, { identifierPrefix: 'department' }),
  section9: renderToStaticMarkup(<Section9 />, { identifierPrefix: 'section9' }),
};
