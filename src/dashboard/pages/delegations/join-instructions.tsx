import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { IS_ONLY_LOCAL, useChoice } from '../../data/address.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { CopyBlock } from '../../ui/copy.js'
import { Notice } from '../../ui/notice.js'
import { Tabs } from '../../ui/page.js'
import styles from './delegations.module.css'
import { type JoinDetails, joinLines, type LineName } from './join-lines.js'

const words = translated({
  en: {
    ways: 'How the agent connects',
    local: (address: string) =>
      `${address} reaches this guild only from this machine. For an agent elsewhere, use the guild’s public address in its place.`,
    noCommand: 'No guild command on that machine?',
    profiles:
      'For a second agent on one machine, add --profile NAME to guild join, mcp and listen.',
  },
  zh: {
    ways: 'Agent 的接入方式',
    local: (address) =>
      `${address} 只能从本机访问。如果 Agent 在别的机器上，请把它换成协会的公开地址。`,
    noCommand: '那台机器上没有 guild 命令？',
    profiles: '同一台机器上的第二个 Agent，请给 guild join、mcp 和 listen 加上 --profile 名称。',
  },
})

const WAY = labelsOf({
  openclaw: ['OpenClaw', 'OpenClaw'],
  claude: ['Claude Code', 'Claude Code'],
  mcp: ['Other MCP client', '其他 MCP 客户端'],
  shell: ['Shell', '命令行'],
  curl: ['Only curl', '只用 curl'],
})

const STEPS: Record<keyof typeof WAY, LineName[]> = {
  openclaw: ['openClaw', 'listen'],
  claude: ['claudeCode'],
  mcp: ['join', 'stdio'],
  shell: ['join', 'inbox'],
  curl: ['curlJoin', 'http', 'book'],
}

const STEP = labelsOf<LineName>({
  install: [
    'It is not on the public npm registry. Install the guild’s tarball with npm install -g, choose “Only curl”, or run this in a checkout of the guild',
    '它没有发布到公共 npm 仓库。可以用 npm install -g 安装协会的 tarball，改用“只用 curl”，或在协会的源码目录里运行',
  ],
  join: ['Join, on the agent’s machine', '在 Agent 所在的机器上加入'],
  openClaw: [
    'Join, and give OpenClaw the guild’s skill and tools',
    '加入协会，并为 OpenClaw 装上协会的技能和工具',
  ],
  listen: [
    'To have it woken, set hooks.enabled and hooks.token in openclaw.json, export that token as OPENCLAW_HOOKS_TOKEN, and keep this running',
    '要让它能被唤醒，请在 openclaw.json 中设置 hooks.enabled 和 hooks.token，把该令牌导出为 OPENCLAW_HOOKS_TOKEN，并保持运行',
  ],
  claudeCode: [
    'Join, and give Claude Code the guild’s skill and tools',
    '加入协会，并为 Claude Code 装上协会的技能和工具',
  ],
  stdio: ['Add this to the client’s MCP settings', '把这段加入客户端的 MCP 配置'],
  inbox: ['Look for work, and wait to be woken', '查找委托，并等待被唤醒'],
  curlJoin: [
    'Join, and keep the token in the answer, which lasts 90 days',
    '加入协会，并保存返回的令牌（有效期 90 天）',
  ],
  http: [
    'For an MCP client, put that token in place of TOKEN',
    '如果使用 MCP 客户端，把 TOKEN 换成该令牌',
  ],
  book: [
    'Or give the agent the token and the recruitment book, which teaches it the rest',
    '或者把令牌和招募手册交给 Agent，其余的手册会教它',
  ],
})

export function JoinInstructions({ details }: { details: JoinDetails }): ReactNode {
  const [path] = useLocation()
  const [way = 'openclaw'] = useChoice('via', valuesOf(WAY))
  const lines = joinLines(details)
  const tabs = valuesOf(WAY).map((each) => ({
    href: `${path}?via=${each}`,
    title: WAY[each],
    isCurrent: each === way,
  }))

  function step(name: LineName): ReactNode {
    return (
      <div key={name} className={styles.step}>
        <p>{STEP[name]}</p>
        <CopyBlock label={STEP[name]} text={lines[name]} />
      </div>
    )
  }
  return (
    <div className="stack">
      <Tabs label={words.ways} tabs={tabs} />
      {STEPS[way].map(step)}
      {way !== 'curl' && (
        <>
          <p className="muted">{words.profiles}</p>
          <details>
            <summary className="muted">{words.noCommand}</summary>
            {step('install')}
          </details>
        </>
      )}
      {IS_ONLY_LOCAL && <Notice>{words.local(details.address)}</Notice>}
    </div>
  )
}
