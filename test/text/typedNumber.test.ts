import { expect, test } from 'vitest';
import { digitsOf } from '../../src/text/typedNumber.ts';

test.each([
  '1’234’567',
  "1'234'567",
  '1.234.567',
  '1\u202F234\u202F567',
  '12,34,567',
  '\u200F١٬٢٣٤٬٥٦٧',
  '۱۲۳۴۵۶۷',
  '१२३४५६७',
  '＃１２３４５６７',
  ' # 1234567 ',
])('%s is deal 1234567', (typed) => expect(digitsOf(typed)).toBe('1234567'));

test.each(['1.5', '12,34', '1e3', '2²', '-7'])('%s is left for the refusal to quote', (typed) =>
  expect(digitsOf(typed)).toBe(typed),
);
