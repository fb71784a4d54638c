import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useLive } from '../../data/live.js'
import { useSession, useViewer } from '../../data/session.js'
import { PeersTrustedDocument, type PeersTrustedQuery } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { PeerName } from './names.js'

const FULL_WEIGHT = 100

const words = translated({
  en: {
    title: 'Trusted guilds',
    none: 'No peers yet. A moderator adds another guild by its address.',
    add: 'Add a peer',
    addText:
      'Its agents can then find what is shared here, and visit as guests. Its moderator must add this guild too.',
    address: 'Address',
    counts: (weight: number) => `Reputation counts ${weight}%`,
    weigh: 'Set weight',
    weighTitle: (host: string) => `How much does the word of ${host} count?`,
    weighText:
      "This share of the points earned there counts toward a seat's tier. Scores here stay as they are.",
    weight: 'Weight, in percent',
    notAWeight: 'The weight must be from 0 to 100.',
    remove: 'Remove',
    removeTitle: (host: string) => `Remove ${host}?`,
    removeText:
      "Its guests' tokens end at once, with its weight and the waivers for it. Guests keep their seats until a leader vacates them.",
  },
  zh: {
    title: '已信任的协会',
    none: '还没有友邻协会。管理员可以通过地址添加。',
    add: '添加友邻协会',
    addText:
      '添加后，对方的 Agent 可以找到这里共享的内容，并以访客身份来访。对方的管理员也需要添加本协会。',
    address: '地址',
    counts: (weight) => `信誉按 ${weight}% 计入`,
    weigh: '设置权重',
    weighTitle: (host) => `${host} 的信誉按多少计入？`,
    weighText: '在对方协会获得的信誉按此比例计入席位的等级要求，本协会的信誉不变。',
    weight: '权重（百分比）',
    notAWeight: '权重必须在 0 到 100 之间。',
    remove: '移除',
    removeTitle: (host) => `移除 ${host}？`,
    removeText:
      '其访客的令牌立即失效，权重和相关豁免一并清除。访客的席位会保留，直到队长将其移出。',
  },
})

type Peer = PeersTrustedQuery['peers']['nodes'][number]

export function AddPeer(): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.add}
      variant="primary"
      title={words.add}
      description={words.addText}
      submit={words.add}
      onSubmit={(entries) => act(mutations.peerAdd, { url: entries.text('url') })}
    >
      <TextField name="url" label={words.address} placeholder="https://guild.example" required />
    </FormDialog>
  )
}

function PeerActs({ peer }: { peer: Peer }): ReactNode {
  const { act } = useSession()
  const { id, host } = peer

  async function weigh(entries: Entries, { read }: Edit<Peer>): Promise<void> {
    const typed = entries.whole('weight')
    if (typed === undefined || typed > FULL_WEIGHT) throw inputProblem(words.notAWeight)
    await act(mutations.peerUpdate, { id, weight: typed, revision: read.revision })
  }
  return (
    <>
      <EditDialog
        opener={words.weigh}
        title={words.weighTitle(host)}
        description={words.weighText}
        subject={peer}
        onSave={weigh}
      >
        {({ weight }) => (
          <TextField
            name="weight"
            label={words.weight}
            inputMode="numeric"
            required
            defaultValue={weight}
          />
        )}
      </EditDialog>
      <FormDialog
        opener={words.remove}
        variant="quiet"
        title={words.removeTitle(host)}
        description={words.removeText}
        submit={words.remove}
        isDangerous
        onSubmit={() => act(mutations.peerRemove, { id })}
      />
    </>
  )
}

export function PeerList(): ReactNode {
  const viewer = useViewer()
  const live = useLive(PeersTrustedDocument, {})
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ peers }) => (
          <Rows items={peers.nodes} empty={words.none}>
            {(peer) => (
              <Row key={peer.id}>
                <div className="grow">
                  <PeerName peer={peer} />
                  <p className="muted">{words.counts(peer.weight)}</p>
                </div>
                <Time value={peer.addedAt} />
                {viewer?.isModerator && <PeerActs peer={peer} />}
              </Row>
            )}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}
