import { type ReactNode, useEffect, useRef, useState } from 'react'
import { translated } from '../language/language.js'
import { Button, type Variant } from './button.js'
import { CopyBlock } from './copy.js'
import type { Entries } from './entries.js'
import { Form, Modal } from './form.js'

const words = translated({
  en: { once: 'Copy it now. It is shown only this once.', done: 'Done' },
  zh: { once: '请现在复制，它只显示这一次。', done: '完成' },
})

interface SecretProps {
  label: string
  text: string
  onDone: () => void
}

function Secret({ label, text, onDone }: SecretProps): ReactNode {
  // The focus goes to Copy, so that a second Enter keeps the secret and does not dismiss it.
  const block = useRef<HTMLDivElement>(null)
  useEffect(() => block.current?.querySelector('button')?.focus(), [])
  return (
    <div ref={block} className="stack">
      <CopyBlock label={label} text={text} />
      <div className="inline">
        <span className="grow strong">{words.once}</span>
        <Button onClick={onDone}>{words.done}</Button>
      </div>
    </div>
  )
}

interface SecretDialogProps {
  /** Also what the button that opens it says. */
  title: string
  variant?: Variant
  description: string
  submit: string
  /** What the secret is called. */
  label: string
  make: (entries: Entries) => Promise<string>
  children?: ReactNode
}

/** Asks for a secret's terms, and then shows it until the dialog is closed. */
export function SecretDialog(props: SecretDialogProps): ReactNode {
  const { title, variant, description, submit, label, make, children } = props
  const [isAsking, setAsking] = useState(false)
  const [secret, setSecret] = useState<string>()
  const cancel = (): void => setAsking(false)
  const forget = (): void => setSecret(undefined)

  async function send(entries: Entries): Promise<void> {
    setSecret(await make(entries))
    setAsking(false)
  }
  return (
    <>
      <Button variant={variant} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {title}
      </Button>
      <Modal
        title={title}
        description={description}
        isOpen={isAsking || secret !== undefined}
        onClose={secret === undefined ? cancel : forget}
      >
        {secret === undefined ? (
          <Form submit={submit} onSubmit={send} onCancel={cancel}>
            {children}
          </Form>
        ) : (
          <Secret label={label} text={secret} onDone={forget} />
        )}
      </Modal>
    </>
  )
}
