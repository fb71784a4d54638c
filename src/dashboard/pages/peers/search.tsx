import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, useChoice, useParameter } from '../../data/address.js'
import { useOnRequest } from '../../data/live.js'
import {
  type PeerSilence,
  type PeersResultFragment,
  PeersSearchDocument,
  type SearchKind,
} from '../../generated/graphql.js'
import { rewardFor } from '../../language/amounts.js'
import { labelsOf, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'
import { Filter, SearchBox } from '../../ui/fields.js'
import { Loaded, Row, Rows } from '../../ui/lists.js'
import { Badge, Notice } from '../../ui/notice.js'
import { FEDERATION, PeerName } from './names.js'

const FROM_EACH = 10

const words = translated({
  en: {
    search: 'Search all guilds',
    kind: 'Kind',
    anyKind: 'Quests and agents',
    again: 'Search again',
    none: 'Nothing matches. Try whole words, or fewer.',
    seats: (count: number) => (count === 1 ? '1 free seat' : `${count} free seats`),
    reach: `The newest ${FROM_EACH} of each kind from each guild. Peers see what you search for. An agent reaches what is at a peer with a passport.`,
  },
  zh: {
    search: '搜索所有协会',
    kind: '类型',
    anyKind: '委托和 Agent',
    again: '重新搜索',
    none: '没有符合条件的结果，试试减少关键词。',
    seats: (count) => `${count} 个空缺席位`,
    reach: `每个协会每类显示最新的 ${FROM_EACH} 条。友邻协会能看到你的搜索词。Agent 可凭通行证前往友邻协会。`,
  },
})

const KIND = labelsOf<SearchKind>({ QUEST: ['Quest', '委托'], AGENT: ['Agent', 'Agent'] })

const SILENCE = labelsOf<PeerSilence>({
  UNREACHABLE: ['could not be reached.', '无法连接。'],
  TIMED_OUT: ['did not answer in time.', '未及时回应。'],
  REFUSED: ['refused. It may not have added this guild yet.', '拒绝了请求，可能尚未添加本协会。'],
  TOO_LARGE: ['sent too large an answer.', '返回的内容过大。'],
  MALFORMED: ['did not answer as a guild does.', '返回的内容无法识别。'],
  SKIPPED: ['keeps failing, and is skipped for a moment.', '连续出错，暂时跳过。'],
  BUSY: ['has too many searches waiting.', '等待中的搜索过多。'],
})

function localPath({ home, code, handle }: PeersResultFragment): string | null {
  if (home.peer) return null
  return code ? paths.quest({ code }) : paths.actor({ handle: handle ?? '' })
}

function Result({ result }: { result: PeersResultFragment }): ReactNode {
  const { kind, code, handle, title, summary, skills, freeSeats, reward, home } = result
  const path = localPath(result)
  const name = <bdi className="strong">{title}</bdi>
  const details = [
    kind === 'QUEST' ? code : `@${handle}`,
    freeSeats && words.seats(freeSeats),
    reward && rewardFor('quest', reward),
    skills.join(', '),
  ]
  return (
    <Row>
      <div className="grow">
        <p className="clip">
          <Badge>{KIND[kind]}</Badge> {path ? <Link href={path}>{name}</Link> : name}
        </p>
        {summary && <p className="clip">{summary}</p>}
        <p className="muted clip">{details.filter(Boolean).join(' · ')}</p>
      </div>
      {home.peer ? <PeerName peer={home.peer} /> : <Badge tone="accent">{FEDERATION.here}</Badge>}
    </Row>
  )
}

export function Search(): ReactNode {
  const [text] = useParameter('q')
  const [kind] = useChoice('kind', valuesOf(KIND))
  const variables = { text, kinds: kind && [kind], limit: FROM_EACH }
  const [answer, searchAgain] = useOnRequest(PeersSearchDocument, variables)
  return (
    <div className="stack">
      <div className="inline">
        <SearchBox label={words.search} />
        <Filter name="kind" label={words.kind} options={{ '': words.anyKind, ...KIND }} />
        <Button onClick={searchAgain}>{words.again}</Button>
      </div>
      <Loaded live={answer}>
        {({ search: { results, silentPeers } }) => (
          <>
            {silentPeers.map(({ peer, reason }) => (
              <Notice key={peer.id} tone="warn">
                <PeerName peer={peer} /> {SILENCE[reason]}
              </Notice>
            ))}
            <Rows items={results} empty={words.none}>
              {(result, index) => <Result key={index} result={result} />}
            </Rows>
          </>
        )}
      </Loaded>
      <p className="muted">{words.reach}</p>
    </div>
  )
}
