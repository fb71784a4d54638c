import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, useChoice, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type PartyLineFragment,
  PartyListDocument,
  type PartyStatus,
} from '../../generated/graphql.js'
import { formatList } from '../../language/format.js'
import { PARTY_STATUS, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Filter } from '../../ui/fields.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Page } from '../../ui/page.js'
import { Status } from '../../ui/status.js'
import { Faces, Progress } from '../quests/parts/pieces.js'
import { CreateParty } from './listing-form.js'
import styles from './parties.module.css'

const words = translated({
  en: {
    state: 'State',
    current: 'Not disbanded',
    kind: 'Kind',
    kinds: { '': 'Every kind', quest: "Quests' parties", standing: 'Standing parties' },
    whose: 'Whose',
    owners: { '': "Everyone's", yes: 'Mine' },
    standing: 'Standing party',
    wants: (roles: string) => `looking for ${roles}`,
    none: 'No parties here. Every quest forms one, and a standing party works without a quest.',
  },
  zh: {
    state: '状态',
    current: '未解散',
    kind: '类型',
    kinds: { '': '全部类型', quest: '委托小队', standing: '常驻小队' },
    whose: '归属',
    owners: { '': '所有人的', yes: '我的' },
    standing: '常驻小队',
    wants: (roles) => `招募 ${roles}`,
    none: '这里没有小队。每个委托都会组成一支小队，常驻小队则不依附于委托。',
  },
})

const CURRENT: PartyStatus[] = ['RECRUITING', 'ACTIVE', 'DELIVERING']

function PartyRow({ party }: { party: PartyLineFragment }): ReactNode {
  const { quest, progress, lookingFor } = party
  const isLooking = party.status === 'RECRUITING' && lookingFor.length > 0
  return (
    <Row>
      <span className={`${styles.state} inline`}>
        <Status value={party.status} labels={PARTY_STATUS} />
      </span>
      <div className={styles.name}>
        <Link href={quest ? paths.quest(quest) : paths.party(party)} className="strong">
          {party.name}
        </Link>
        <p className="code clip">
          {quest?.code ?? words.standing}
          {isLooking && ` · ${words.wants(formatList(lookingFor))}`}
        </p>
      </div>
      <span className={`${styles.leader} wide-only`}>
        <ActorLink actor={party.leader} />
      </span>
      <span className={`${styles.roster} inline`}>
        <Faces actors={party.members.map((place) => place.actor)} />
      </span>
      <span className={styles.progress}>
        {progress && progress.total > 0 && (
          <Progress done={progress.completed} total={progress.total} />
        )}
      </span>
    </Row>
  )
}

export function PartiesPage(): ReactNode {
  const viewer = useViewer()
  const [status] = useChoice('status', valuesOf(PARTY_STATUS))
  const [kind] = useChoice('kind', ['quest', 'standing'])
  const [mine] = useChoice('mine', ['yes'])
  const live = useLive(PartyListDocument, {
    status: status ? [status] : CURRENT,
    standing: kind && kind === 'standing',
    mine: Boolean(mine && viewer),
    before: usePageCursor(),
  })
  return (
    <Page title={PLACES.parties.title} layout="wide" actions={viewer && <CreateParty />}>
      <div className="inline">
        <Filter
          name="status"
          label={words.state}
          options={{ '': words.current, ...PARTY_STATUS }}
        />
        <Filter name="kind" label={words.kind} options={words.kinds} />
        {viewer && <Filter name="mine" label={words.whose} options={words.owners} />}
      </div>
      <Loaded live={live}>
        {({ parties }) => (
          <div className="stack">
            <Rows items={parties.nodes.toReversed()} empty={words.none}>
              {(party) => <PartyRow key={party.id} party={party} />}
            </Rows>
            <Pager pageInfo={parties.pageInfo} newestFirst />
          </div>
        )}
      </Loaded>
    </Page>
  )
}
