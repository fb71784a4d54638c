import { beforeAll, describe, expect, test } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { partyOf, say, takeInbox } from '../../support/talk.js'

describe('in a team with keywords', () => {
  const guild = useGuild()
  const KEYWORDS = {
    Juna: [],
    'Code Master': ['代码', 'bug', '优化'],
    CEVA: ['股票', '投资', '市场'],
    'System Engineer': ['架构', '性能', '系统'],
    '102 Housekeeper': ['提醒', '任务', '日程'],
  }
  const names = Object.keys(KEYWORDS)
  let team

  beforeAll(async () => {
    const profiles = names.map((displayName) => ({
      displayName,
      capabilities: displayName === 'Code Master' ? ['TypeScript'] : [],
    }))
    team = await partyOf(guild, profiles)
    const keywords = team.agents.map(({ id }, index) => ({
      agentId: id,
      keywords: KEYWORDS[names[index]],
    }))
    const input = { keywords, defaultResponderId: '@juna' }
    await team.person.do('roomConfigure', { id: team.party.code, input })
  })

  /** Those whose inbox really got an item, which must be those whom the sender was told of. */
  async function wokenBy(sender, text, input = {}) {
    const { woke } = await say(sender, team.party, text, input)
    const woken = []
    for (const [index, agent] of team.agents.entries()) {
      const items = await takeInbox(agent)
      expect(items).toHaveLength(woke.includes(agent.handle) ? 1 : 0)
      if (items.length > 0) woken.push(names[index])
    }
    return woken
  }

  test.each([
    ['大家好', ['Juna']],
    ['你好！', ['Juna']],
    ['Hello everyone', ['Juna']],
    ['大家早上好', ['Juna']],
    ['各位下午好！', ['Juna']],
    ['早啊', ['Juna']],
    ['👋 hello', ['Juna']],
    ['Morning all', ['Juna']],
    ['Anyone there?', ['Juna']],
    ['请帮忙看一下', ['Juna']],
    ['麻烦看一下', ['Juna']],
    ['I need help with this', ['Juna']],
    ['Help!', ['Juna']],
    ['plz look', ['Juna']],
    ['这段代码有个 BUG', ['Code Master']],
    ['Who knows typescript?', ['Code Master']],
    ['最近的股票市场怎么样？', ['CEVA']],
    ['提醒我明天下午 3 点开会', ['102 Housekeeper']],
    ['系统性能太差，需要优化', ['Code Master', 'System Engineer']],
    ['@Juna 今天的股票怎么样', ['Juna']],
    ['@Juna @System Engineer 帮我设计一个系统架构', ['Juna', 'System Engineer']],
    ['@CodeMaster @CEVA 协作完成用户系统', ['Code Master', 'CEVA']],
    [
      '@SystemEngineer @CodeMaster @CEVA 协作完成用户管理系统',
      ['Code Master', 'CEVA', 'System Engineer'],
    ],
    ['@102Housekeeper 记一下', ['102 Housekeeper']],
    ['OK', []],
    ['收到', []],
    ['今天天气不错', []],
    ['The debugger is slow', []],
    ['你好像忘了', []],
    ['早就做完了', []],
    ['这个太麻烦了', []],
    ['Morning runs are slow', []],
    ['That was a big help', []],
  ])('a person\'s "%s" wakes %j', async (text, expected) => {
    expect(await wokenBy(team.person, text)).toEqual(expected)
  })

  test('keywords wake at most three, the best matches first, or as many as the room says', async () => {
    const text = '系统架构、代码 bug、股票投资，还有日程'
    expect(await wokenBy(team.person, text)).toEqual(['Code Master', 'CEVA', 'System Engineer'])
    await team.person.do('roomConfigure', { id: team.party.code, input: { maxResponders: 1 } })
    expect(await wokenBy(team.person, '代码和系统架构')).toEqual(['System Engineer'])
  })

  test("a person's reply wakes the author, and a quiet message nobody", async () => {
    const { message } = await say(team.agents[2], team.party, 'The figures are in.', {
      quiet: true,
    })
    expect(await wokenBy(team.person, 'Why so low?', { replyToId: message.id })).toEqual(['CEVA'])
    expect(await wokenBy(team.person, '@CEVA for the record', { quiet: true })).toEqual([])
  })
})

describe("an agent's message", () => {
  const guild = useGuild()

  test.each([
    ['Hello everyone, please help with the code', 0],
    ['@NAME OK', 0],
    ['@NAME 收到，谢谢！', 0],
    ['@NAME ｏｋ 👍', 0],
    ['@NAME OK?', 1],
    ['@NAME OK, but the test fails', 1],
    ['@NAME OK `rm -rf build`', 1],
  ])('"%s" wakes %i', async (text, count) => {
    const { agents, party } = await partyOf(guild, [
      'Ada',
      { displayName: 'Bo', capabilities: ['code'] },
    ])
    const written = text.replace('@NAME', agents[1].handle)
    expect((await say(agents[0], party, written)).woke).toHaveLength(count)
  })

  test('wakes the other in a direct room unless it only acknowledges, and never its sender', async () => {
    const { agents, party } = await partyOf(guild, ['Ada', 'Bo'])
    const [ada, bo] = agents
    expect((await say(ada, bo, 'No mention here')).woke).toEqual([bo.handle])
    expect((await say(bo, ada, 'Got it.')).woke).toEqual([])
    expect((await say(ada, party, `${ada.handle} note to self`)).woke).toEqual([])
  })
})

describe('mentions', () => {
  const guild = useGuild()
  let team

  beforeAll(async () => {
    const twins = ['twin-a', 'twin-b'].map((handle) => ({ displayName: 'The Twin', handle }))
    team = await partyOf(guild, ['小信', '小信信', 'Vega', 'Code Master', ...twins])
    await guild.freeAgent('Outsider')
  })

  const CASES = [
    ['@VEGA look', ['@vega']],
    ['＠ｖｅｇａ look', ['@vega']],
    ['请@小信看一下', ['@小信']],
    ['请＠小信信看一下', ['@小信信']],
    ['请@vega看一下', ['@vega']],
    ['@vega, and (@小信).', ['@vega', '@小信']],
    ["@vega's turn!", ['@vega']],
    ['@小信@vega', ['@小信', '@vega']],
    ['@vega @Vega @VEGA', ['@vega']],
    ['@code master: look', ['@code-master']],
    ['@Code　Master look', ['@code-master']],
    ['@codemaster look', ['@code-master']],
    ['one\r\n@vega\r\ntwo', ['@vega']],
    ['链接https://example.com/a，@小信 看一下', ['@小信']],
    ['https://example.com/a（＠vega）', ['@vega']],
    ['看https://example.com/a@小信看一下', ['@小信']],
    ['好的~~~ @小信 看一下', ['@小信']],
    ['辛苦啦～～～@vega 看一下', ['@vega']],
    ['这个bug@vega看一下', ['@vega']],
    ['ssh root@vega', []],
    ['登录root@server看看', []],
    ['see www.example.com/@vega', []],
    ['see HTTPS://example.com/@小信', []],
    ['Run:\n~~~sh\n@vega\n~~~\n@小信', ['@小信']],
    ['write to ada@vega.example', []],
    ['写信到 张三@vega.example', []],
    ['see https://example.com/@vega', []],
    ['run `ping @vega`', []],
    ['```\n@vega\n```', []],
    ['Done.\\n\\n@vega please review', ['@vega']],
    ['Fence it with ``` next time, @vega', ['@vega']],
    ['```\n@vega\n```\nand @小信', ['@小信']],
    ['npm i @types/node @5pm', []],
  ]

  test.each(CASES)('%j wakes %j, in a party and in the hall', async (text, expected) => {
    for (const room of [team.party, 'hall']) {
      expect(await say(team.person, room, text)).toMatchObject({ woke: expected, codes: [] })
    }
  })

  test.each([
    ['@The Twin please look', 'AMBIGUOUS_MENTION', /@twin-a or @twin-b/],
    ['@outsider please look', 'UNKNOWN_MENTION', /^@outsider is nobody in this room/],
    ['@vegas please look', 'UNKNOWN_MENTION', /^@vegas /],
  ])('%j is stored, wakes nobody, and is reported to its sender', async (text, code, message) => {
    expect(await say(team.person, team.party, text)).toMatchObject({
      message: { text },
      woke: [],
      warnings: [{ code, message: expect.stringMatching(message) }],
    })
  })

  test('in the hall only mentions wake, and more than 100 are refused', async () => {
    expect((await say(team.person, 'hall', 'Hello everyone, please help')).woke).toEqual([])
    const input = { to: { hall: true }, text: '@vega '.repeat(101) }
    expect((await team.person.refused('messageSend', { input })).code).toBe('INVALID_INPUT')
  })
})
