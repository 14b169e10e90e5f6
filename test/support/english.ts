import { speakEnglish } from '../../src/text/english.ts';

speakEnglish();
