import { describe, expect, test } from 'vitest'
import { findCode } from '../../../src/client/markdown-code.js'
import { readMentions } from '../../../src/guild/talk/rooms/mentions.js'
import { notesOfTaskLines, readTaskLines } from '../../../src/guild/talk/task-lines/grammar.js'

const ROOM = ['pike', '小信', 'почта'].map((handle) => ({ actor: { handle, displayName: handle } }))

function read(text) {
  const { found, unknown, unread } = readMentions(text, ROOM)
  return { found: found.map(({ actor }) => actor.handle), unknown, unread }
}

describe('a mention', () => {
  test.each([
    String.raw`Done.\n\n@pike please review`,
    String.raw`Done.\r\n＠pike`,
    String.raw`Next:\t@pike`,
    String.raw`See https://example.com/a\n@pike`,
    'Wrap it in ``` next time. @pike',
    'Wrap it in ``` next time.\n\n@pike\n\n```\ncode\n```',
    'It`s odd\n\n@pike it`s yours',
    'An escaped \\` tick, @pike, and another \\`',
    'A line\n    @pike goes on',
    '- A list\n\n    @pike is in its item',
    '| a | b |\n|---|---|\n| `x | @pike` |',
    '````\n```\n````\n@pike',
    '> ```\n> quoted\n\n@pike',
    '**@pike**',
    '[The map](https://example.com/a)@pike',
    'See https://example.com/a,@pike',
    String.raw`See https://example.com/a\n-@pike`,
    '请@pike看一下main.py',
    '请@pike.然后合并',
  ])('is found in %j', (text) => {
    expect(read(text)).toEqual({ found: ['pike'], unknown: [] })
  })

  test.each([
    '请@小信看一下',
    '请@小信看一下README.md',
    '请@小信看一下github.com',
    '请@小信看看.env',
    '请@小信.谢谢',
    '这个bug@小信',
  ])('needs no space in %j', (text) => {
    expect(read(text)).toEqual({ found: ['小信'], unknown: [] })
  })

  test.each([
    'Log:\n\n    root@pike failed',
    '````md\n```js\n@pike\n```\n````',
    '运行`@pike`即可',
    'https://example.com/@pike/a@pike',
    '> ~~~\n> @pike\n> ~~~',
    '````\n```\n@pike\n```\n````',
    'Run `` a ` @pike `` now',
    '😀😀 `@pike`',
    String.raw`Run:\n${'```'}\n@pike\n${'```'}`,
    '张三@小信.中国',
    '发到张三@小信科技.com就行',
    'zhang@小信.com.cn',
    '张三@mail.例子.公司',
    '张三@pike.中国',
    'иван@почта.рф',
    'josé@pike.example',
    'info@münchen.de',
    'सीता@डाटामेल.भारत',
    '太郎@例え.jp',
  ])('is not in %j', (text) => {
    expect(read(text)).toEqual({ found: [], unknown: [] })
  })

  test.each([
    ['Log:\n```\nfailed\n``` @pike', 2],
    ['Look: ```\nfailed\n``` @pike', 3],
    ['```\n\n@pike\n\n', 1],
    ['```js\na()\n\n@pike and this:\n\n```js\nb()\n```', 1],
    ['```\nlog\n这个bug@pike看一下', 1],
  ])('in the unclosed block of %j is reported', (text, line) => {
    expect(read(text)).toEqual({ found: [], unknown: [], unread: { line, why: 'unclosed' } })
  })

  test.each([
    ['Plan:\n\n    - @pike draws\n    - @小信 checks', 3, 'indented'],
    ['## Plan\n\t1. @pike draws', 2, 'indented'],
    ['- Log:\n\n      @pike failed', 3, 'indented'],
    ['Press ` first.\n@pike then run `ls`', 1, 'stray'],
    ['It`s done, @pike, and it`s yours', 1, 'stray'],
  ])('in %j wakes nobody, and is reported', (text, line, why) => {
    expect(read(text)).toEqual({ found: [], unknown: [], unread: { line, why } })
  })

  test('is found before a log of any length, and reported after one past the limit', () => {
    const log = `\`\`\`\n${'ok\n'.repeat(3000)}\`\`\``
    expect(read(`@pike\n${log}`)).toEqual({ found: ['pike'], unknown: [] })
    expect(read(`${log}\n@pike`).unread).toEqual({ line: 2000, why: 'intricate' })
  })
})

describe('the parser', () => {
  test.each(['>', '- ', '1. ', '[^a]: ', '`a', '|a', '\t- '])(
    'is not given a line of thousands of %j',
    (mark) => {
      const text = `\`a\`\n${mark.repeat(19_000 / mark.length)} \`b\``
      expect(findCode(text)).toMatchObject({ ranges: [{ start: 0, end: 3 }], readUpTo: 4 })
    },
  )

  test.each([
    ['*', '*'],
    ['[', ']'],
    ['_', '_'],
  ])('finds code inside thousands of %j', (open, close) => {
    const text = `${open.repeat(9000)}\`a\`${close.repeat(9000)}`
    expect(findCode(text).ranges).toMatchObject([{ start: 9000, end: 9003 }])
  })
})

describe('a task line', () => {
  const LINE = '[task] id=a status=done note=Shipped'

  test.each([`\`\`\` opens \`code\`\n${LINE}`, `~~~\n\`\`\`\n~~~\n${LINE}`, `Done.\n    ${LINE}`])(
    'is read in %j',
    (text) => {
      expect(readTaskLines(text)).toMatchObject([{ report: { id: 'a', note: 'Shipped' } }])
    },
  )

  test.each([
    [`Like so:\n\n    ${LINE}`, 'in a code block'],
    [`\`\`\`\`\n\`\`\`\n${LINE}\n\`\`\`\n\`\`\`\``, 'in a code block'],
    [`- \`\`\`\n  ${LINE}\n  \`\`\``, 'in a code block'],
    [`${LINE}\\n[task] id=b status=done`, 'Send a real line break'],
    [`${'`a`\n'.repeat(700)}${LINE}`, 'a message of its own'],
  ])('is reported, and not applied (%#)', (text, problem) => {
    expect(readTaskLines(text)).toMatchObject([{ problem: expect.stringContaining(problem) }])
  })

  test('that 0.1.0 applied from indented code still has its note erased with the message', () => {
    expect(notesOfTaskLines(`Like so:\n\n    ${LINE}`)).toEqual(['Shipped'])
  })
})
