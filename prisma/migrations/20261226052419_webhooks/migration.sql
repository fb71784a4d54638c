-- CreateEnum
CREATE TYPE "webhook_format" AS ENUM ('STANDARD', 'OPENCLAW');

-- CreateEnum
CREATE TYPE "webhook_status" AS ENUM ('ACTIVE', 'FAILING', 'DISABLED');

-- CreateEnum
CREATE TYPE "webhook_failure" AS ENUM ('ADDRESS_REFUSED', 'UNREACHABLE', 'TIMED_OUT', 'REDIRECTED', 'REJECTED', 'GONE');

-- CreateTable
CREATE TABLE "webhooks" (
    "id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "format" "webhook_format" NOT NULL,
    "label" TEXT,
    "origin" TEXT NOT NULL,
    "openclaw_agent_id" TEXT,
    "sealed" TEXT NOT NULL,
    "created_by_id" UUID NOT NULL,
    "credential_ids" UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "status" "webhook_status" NOT NULL DEFAULT 'ACTIVE',
    "reported_status" "webhook_status" NOT NULL DEFAULT 'ACTIVE',
    "wake_up_id" UUID,
    "wake_up_at" TIMESTAMPTZ(3),
    "test_id" UUID,
    "test_asked_at" TIMESTAMPTZ(3),
    "quiet_until" TIMESTAMPTZ(3),
    "leased_until" TIMESTAMPTZ(3),
    "failures" INTEGER NOT NULL DEFAULT 0,
    "last_failure" "webhook_failure",
    "last_http_status" INTEGER,
    "last_attempt_at" TIMESTAMPTZ(3),
    "last_success_at" TIMESTAMPTZ(3),

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "webhooks_agent_id_id_idx" ON "webhooks"("agent_id", "id");

-- CreateIndex
CREATE INDEX "webhooks_credential_ids_idx" ON "webhooks" USING GIN ("credential_ids");

-- AddForeignKey
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_agent_id_fkey" FOREIGN KEY ("agent_id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
