export { PrepButton, PrepDesk } from './PrepDesk.tsx';
