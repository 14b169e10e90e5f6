import { loadMessages, startLanguage } from '../../src/text/catalogue.ts';

await Promise.all([startLanguage(), loadMessages('screens')]);
