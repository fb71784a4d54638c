import { describe, expect, test } from 'vitest'
import { scrub } from '../../src/client/scrub.js'
import { TranscriptQueue } from '../../src/client/transcript-queue.js'

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
const TOKEN = [
  encoded({ alg: 'EdDSA', typ: 'guild-token+jwt' }),
  encoded({ secret: 'x'.repeat(30) }),
  'S'.repeat(86),
].join('.')
const MODEL_KEY = `sk-ant-${'k'.repeat(40)}`
const PASSWORD = 'correct horse sk-battery'

function batchesOf(queue) {
  const batches = []
  while (!queue.isEmpty) batches.push(queue.take())
  return batches
}

const textOf = (entries) => entries.map(({ text }) => text).join('')

describe('scrubbing', () => {
  test.for([TOKEN, MODEL_KEY, PASSWORD])('removes %s wherever the pieces are split', (secret) => {
    const text = `KEY=${secret}. 好😀 Done!`
    for (let size = 1; size <= text.length; size += 1) {
      const queue = new TranscriptQueue([PASSWORD])
      const sent = []
      for (let start = 0; start < text.length; start += size) {
        queue.stream({ text: text.slice(start, start + size) })
        sent.push(...queue.take())
      }
      expect(textOf(sent)).toBe('KEY=[redacted]. 好😀 Done!')
    }
  })

  test.for([
    [`Bearer ${'b'.repeat(30)}\n`, 'Bearer [redacted]\n'],
    [
      `-----BEGIN PRIVATE KEY-----\n${`${'K'.repeat(64)}\n`.repeat(3)}-----END.`,
      '[redacted]\n-----END.',
    ],
  ])('removes a secret of several words that comes by the character', ([text, expected]) => {
    const queue = new TranscriptQueue()
    for (const character of text) queue.stream({ text: character })
    expect(textOf(queue.take())).toBe(expected)
  })

  test('removes a token whose halves have other output between them', () => {
    const queue = new TranscriptQueue()
    queue.stream({ text: TOKEN.slice(0, 40) }, 'stdout')
    queue.stream({ text: 'Warning\n' }, 'stderr')
    queue.add({ kind: 'TOOL_CALL', title: `echo ${TOKEN}`, text: '' })
    queue.stream({ text: TOKEN.slice(40) }, 'stdout')
    queue.endStreams()
    expect(queue.take()).toEqual([
      { text: 'Warning\n' },
      { kind: 'TOOL_CALL', title: 'echo [redacted]', text: '' },
      { text: '[redacted]' },
    ])
  })

  test('removes a key that starts a line inside JSON', () => {
    expect(scrub(JSON.stringify(`Keys:\n${MODEL_KEY}`))).toBe('"Keys:\\n[redacted]"')
  })

  test('leaves ordinary text, and keeps its order', () => {
    const text = 'task-list-of-the-very-long-kind'
    expect(scrub(text)).toBe(text)
    expect(scrub('echo -----BEGIN PRIVATE KEY-----; rm notes')).toBe('echo [redacted]; rm notes')

    const queue = new TranscriptQueue()
    queue.stream({ kind: 'MESSAGE', text: 'Plan A' })
    queue.stream({ kind: 'THOUGHT', text: 'Hm.' })
    expect(queue.take().map(({ text }) => text)).toEqual(['Plan A', 'Hm.'])
  })
})

describe('the queue', () => {
  test('sends nothing that the guild would refuse', () => {
    const queue = new TranscriptQueue()
    queue.add({ title: '😀'.repeat(500), text: `\0\ud800${'😀'.repeat(20_000)}` })
    const [{ title, text }] = queue.take()
    expect([title.length, text.length, text.isWellFormed()]).toEqual([200, 16_000, true])
    expect(text).toMatch(/^\uFFFD\uFFFD😀+\n\[cut\]$/u)
  })

  test.for([
    ['output', (queue) => queue.stream({ text: '\u0001'.repeat(65_536) })],
    ['entries', (queue) => queue.add({ text: 'x' })],
  ] as const)('holds a bounded part of a flood of %s, and then the error', ([, flood]) => {
    const queue = new TranscriptQueue()
    for (let count = 0; count < 20_000; count += 1) flood(queue)
    queue.add({ kind: 'ERROR', text: 'It broke.' })

    const batches = batchesOf(queue)
    expect(textOf(batches.flat()).length).toBeLessThan(1_200_000)
    expect(batches.flat().length).toBeLessThan(5100)
    expect(batches.flat().at(-1).text).toBe('It broke.')
    for (const batch of batches) {
      expect(batch.length).toBeLessThanOrEqual(200)
      expect(JSON.stringify(batch).length).toBeLessThan(2_000_000)
    }
  })
})
