import './no-eval.ts';
import '@fontsource-variable/inter';
import '@fontsource/barlow-condensed/600.css';
import '@fontsource/barlow-condensed/700.css';
import './shell/styles/base.css';
import './shell/styles/controls.css';
import { must } from '@stakeout/rules/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { departmentClient } from './department/index.ts';
import { section9Client } from './section9/index.ts';
import { App } from './shell/App.tsx';

createRoot(must(document.querySelector('#root'))).render(
  <StrictMode>
    <App games={[departmentClient, section9Client]} />
  </StrictMode>,
);
