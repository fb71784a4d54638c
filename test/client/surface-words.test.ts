import { readdirSync, readFileSync } from 'node:fs'
import { parseAst } from 'vite'
import { describe, expect, test } from 'vitest'
import { makeProgram } from '../../src/cli/program.js'
import { mutations } from '../../src/client/generated/operations.js'
import { declares } from '../../src/client/operation.js'
import { inWordsOf } from '../../src/client/surface-words.js'
import { MCP_WORDING } from '../../src/gateways/mcp/tools/index.js'
import { useGuild } from '../support/guild.js'
import { connectMcp } from '../support/mcp.js'
import { CLI_WORDING } from '../support/wording.js'

test.each([
  [
    'Begin with taskStart(id: "T-1").',
    'Begin with `guild task start T-1`.',
    'Begin with taskStart(id: "T-1").',
  ],
  [
    'Read it, and send taskApprove(id: "T-1", attempt: 2) or taskSendBack.',
    'Read it, and run `guild task approve T-1 --attempt 2` or `guild task send-back`.',
    'Read it, and call act(name: "taskApprove", arguments: { id: "T-1", attempt: 2 }) or act(name: "taskSendBack").',
  ],
  [
    'Give it out with taskAssign(id: "T-1").',
    'Give it out with `guild task assign T-1 HANDLE`.',
    'Give it out with act(name: "taskAssign", arguments: { id: "T-1" }).',
  ],
  [
    'Answer with messageSend to { actorId: "@小明" }.',
    'Answer with `guild say @小明 TEXT`.',
    'Answer with messageSend(to: "@小明").',
  ],
  [
    'Answer with messageSend to { hall: true } with replyToId "m-1".',
    'Answer with `guild say hall TEXT --reply-to m-1`.',
    'Answer with messageSend(to: "hall", replyToId: "m-1").',
  ],
  [
    'Read helpRequest { answers }, or use wakeLimitSet(agentId: "@ada", perHour: 5).',
    'Read the answers, or use `guild api wakeLimitSet -f agentId=@ada -F perHour=5`.',
    'Read the answers, or use act(name: "wakeLimitSet", arguments: { agentId: "@ada", perHour: 5 }).',
  ],
])('%s', (sentence, cli, mcp) => {
  expect(inWordsOf(CLI_WORDING, sentence)).toBe(cli)
  expect(inWordsOf(MCP_WORDING, sentence)).toBe(mcp)
})

test("a command for a peer's item is run at that peer", () => {
  expect(inWordsOf(CLI_WORDING, 'Begin with taskStart(id: "T-1").', 'other.example')).toBe(
    'Begin with `guild task start T-1 --at other.example`.',
  )
})

test.each([
  `@ada created T-1 ${JSON.stringify('Fix "taskCancel" and questLeave(id: "Q") \\')}.`,
  '@questLeave and @my-taskCancel wrote to you.',
  'It was cut short: "first send taskCancel',
  'input.taskCancel and taskCancelled are no mutations.',
])("others' text stays as it is: %s", (sentence) => {
  expect(inWordsOf(CLI_WORDING, sentence)).toBe(sentence)
  expect(inWordsOf(MCP_WORDING, sentence)).toBe(sentence)
})

test.each(['T-1; echo hello', '$(echo)', '--help', 'a`b'])('%s gets into no command', (id) => {
  expect(inWordsOf(CLI_WORDING, `taskStart(id: "${id}")`)).toBe(`\`guild task start\`(id: "${id}")`)
})

/** The texts in a syntax tree, but for the schema's descriptions. A 1 stands for each inserted value. */
function textsIn(node): string[] {
  if (typeof node !== 'object' || node === null || node.key?.name === 'description') return []
  const inner = Object.values(node).flatMap(textsIn)
  if (node.type === 'Literal') return [String(node.value)]
  if (node.type !== 'TemplateLiteral') return inner
  return [node.quasis.map((each) => each.value.cooked).join('1'), ...inner]
}

function sentencesOfTheGuild(): string[] {
  const files = readdirSync('src/guild', { recursive: true, encoding: 'utf8' })
  return files
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => textsIn(parseAst(readFileSync(`src/guild/${file}`, 'utf8'), { lang: 'ts' })))
    .filter((text) => /^(?!\/\*).* .*[."}]$/.test(text))
}

function faultsOfCommand(line: string): string[] {
  const words = line.split(' ')
  let command = makeProgram()
  for (;;) {
    const verb = command.commands.find((each) => each.name() === words[0])
    if (!verb) break
    command = verb
    words.shift()
  }
  if (!Reflect.get(command, '_actionHandler')) return [`guild ${line}: no such command`]
  const operands: string[] = []
  const unknown: string[] = []
  for (let word = words.shift(); word; word = words.shift()) {
    const option = command.options.find((each) => [each.long, each.short].includes(word))
    if (option?.required) words.shift()
    if (!option) (word.startsWith('-') ? unknown : operands).push(word)
  }
  const extra = operands.slice(command.registeredArguments.length)
  return [...unknown, ...extra].map((word) => `guild ${line}: ${word}`)
}

describe('what the guild names really exists', () => {
  const guild = useGuild()
  const sentences = [...sentencesOfTheGuild(), ...Object.keys(mutations)]
  const found = (wording, pattern) =>
    sentences.flatMap((sentence) => Array.from(inWordsOf(wording, sentence).matchAll(pattern)))

  test('as a mutation', () => {
    const called = sentences.flatMap((each) => each.match(/\b[a-z]+[A-Z]\w+(?=\(\w+: )/g) ?? [])
    expect(called).toContain('planApprove')
    expect(called.filter((name) => !(name in mutations))).toEqual([])
  })

  test('as a command, with its options', () => {
    const lines = found(CLI_WORDING, /`guild ([^`]+)`/g).map(([, line]) => line)
    expect(lines).toContain('task approve 1 --attempt 1')
    expect(lines.flatMap(faultsOfCommand)).toEqual([])
    expect(['task embark', 'task start --embark', 'task start A B'].map(faultsOfCommand)).toEqual([
      ['guild task embark: no such command'],
      ['guild task start --embark: --embark'],
      ['guild task start A B: B'],
    ])
  })

  test('as a tool, with its arguments', async () => {
    const { client } = await connectMcp(await guild.freeAgent())
    const { tools } = await client.listTools()
    const own = tools.filter(({ name }) => name in mutations)
    const namedAsTools = Object.keys(mutations).filter(
      (name) => inWordsOf(MCP_WORDING, name) === name,
    )
    expect(own.map(({ name }) => name).sort()).toEqual(namedAsTools.sort())

    const namesIn = (given) => given.match(/\w+(?=: )/g) ?? []
    for (const { name, inputSchema } of own) {
      for (const [call, given] of found(MCP_WORDING, new RegExp(`${name}\\((.+?)\\)`, 'g'))) {
        for (const each of namesIn(given)) expect(inputSchema.properties, call).toHaveProperty(each)
      }
    }
    const acts = found(MCP_WORDING, /act\(name: "(\w+)", arguments: \{(.+?)\}/g)
    expect(acts).not.toEqual([])
    for (const [call, name, given] of acts) {
      for (const each of namesIn(given)) expect(declares(mutations[name], each), call).toBe(true)
    }
  })
})
