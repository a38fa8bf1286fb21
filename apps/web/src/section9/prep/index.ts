import './prep.css';

export { PrepButton, PrepDesk } from './PrepDesk.tsx';
