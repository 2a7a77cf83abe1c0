import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RollbookProvider } from 'rollbook/react';
import { App } from './app.js';

const main = document.querySelector('main');
if (!main?.dataset.server) throw new Error('index.html must name the server.');

createRoot(main).render(
  <StrictMode>
    <RollbookProvider url={main.dataset.server}>
      <h1>Pontoon</h1>
      <App />
    </RollbookProvider>
  </StrictMode>,
);
