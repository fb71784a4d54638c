import { expect, test } from 'vitest'
import { readCommand, topicOf } from '../../../src/guild/integrations/chat/incoming/commands.js'

test.each([
  ['/teamroom status', 'status', 'en', ''],
  ['／ＴｅａｍＲｏｏｍ　ＴＡＳＫＳ', 'tasks', 'en', ''],
  ['/teamroom 状态', 'status', 'zh', ''],
  ['/teamroom', 'help', 'en', ''],
  ['/teamroom dance', 'unknown', 'en', 'dance'],
  ['/teamroom stop debate', 'endDebate', 'en', ''],
  ['停止所有 agent 讨论', 'stop', 'zh', ''],
  ['恢复所有Ａgent讨论！', 'resume', 'zh', ''],
  ['Stop all agents.', 'stop', 'en', ''],
  ['静音 @Juna', 'mute', 'zh', '@Juna'],
  ['取消静音＠Juna', 'unmute', 'zh', '＠Juna'],
  ['辩论结束。', 'endDebate', 'zh', ''],
  ['请辩论：好吗？\n@小信 @小星', 'debate', 'zh', '好吗？\n@小信 @小星'],
])('%j is the command %s', (text, name, language, rest) => {
  expect(readCommand(text)).toMatchObject({ name, language, rest })
})

test.each([
  '辩论结束了吗',
  '辩论结束？',
  '不要停止所有 agent 讨论',
  'mute @Juna was a mistake, I think',
  'stop',
  'see /teamroom help',
])('%j is talk', (text) => expect(readCommand(text)).toBeNull())

test('a topic stands before or after the speakers', () => {
  expect(topicOf('微服务好吗？\n@小信 @小星')).toBe('微服务好吗？')
  expect(topicOf('@ada @bo boats or stilts')).toBe('boats or stilts')
})
