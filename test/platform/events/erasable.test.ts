import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  chainedText,
  newSeals,
  quotationsOf,
  withoutQuotations,
} from '../../../src/platform/events/erasable.js'
import { quoted } from '../../../src/platform/text.js'

function entryQuoting(texts, title) {
  const text = {
    summary: `@ada said ${texts.map(quoted).join(' and ')}.`,
    data: { subject: { title } },
  }
  return { ...text, textSeals: newSeals(text), originalText: null }
}

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom('"', '\\', '\n', '\u0085'),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  ),
})

test('erasing any quotations leaves the others, and what the chain covers', () => {
  const property = fc.property(fc.array(anyText), anyText, (texts, title) => {
    const entry = entryQuoting(texts, title)
    expect(quotationsOf(entry)).toEqual([...texts, title])

    const gone = new Set([title, ...texts.slice(0, 1)])
    const erased = withoutQuotations(entry, gone)
    expect(quotationsOf(erased)).toEqual(
      [...texts, title].map((text) => (gone.has(text) ? '[redacted]' : text)),
    )
    expect(chainedText(erased)).toEqual(chainedText(entry))
    expect(chainedText(withoutQuotations(erased, new Set(['[redacted]'])))).toEqual(
      chainedText(entry),
    )
  })
  fc.assert(property, { seed: 14 })
})

test('the same words have another hash in each entry, so they cannot be guessed from it', () => {
  const [one, other] = [entryQuoting(['1234'], 'x'), entryQuoting(['1234'], 'x')]
  expect(chainedText(one)).not.toEqual(chainedText(other))
})

test('nothing but the mark can stand where a text was erased', () => {
  const sealed = entryQuoting(['yes'], 'x')
  for (const entry of [sealed, { ...sealed, textSeals: null }]) {
    const erased = withoutQuotations(entry, new Set(['yes']))
    expect(chainedText(erased)).toEqual(chainedText(entry))
    const forged = { ...erased, summary: erased.summary.replace('[redacted]', 'no') }
    expect(chainedText(forged)).not.toEqual(chainedText(entry))
  }
})
