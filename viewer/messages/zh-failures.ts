// The server's messages are in English, so the page words their causes itself.
import type { ErrorCode, Failure, FileCause } from "../../protocol/base/errors.ts";

const unopened =
  (why: string) =>
  (path: string, detail: string): string =>
    `无法打开 ${path}：${why}${detail}。文件未被改动。`;

const BY_CAUSE: Record<FileCause["kind"], (path: string, detail: string) => string> = {
  not_json: unopened("文件被截断，或不是有效的 JSON"),
  not_utf8: unopened("文件被截断，或不是 UTF-8 编码"),
  wrong_shape: unopened("文件结构不正确"),
  unreadable: unopened("读取失败"),
  too_large: unopened("文件超过了画板的大小上限"),
  misnamed: (path) => `无法以这个名字打开 ${path}。请改名，只使用英文字母、数字、- 和 _。`,
  too_new: (path) => `${path} 由更新的版本写入。请升级 Vibe Canvas 后再打开。`,
  unwritable: (path, detail) => `无法写入 ${path}${detail}。没有任何改动。`,
  locked: (path) => `另一个进程一直占用 ${path}。请重试。`,
};

const BY_CODE: Record<ErrorCode, string> = {
  bad_request: "服务不接受这个请求。",
  no_workspace: "找不到工作区。",
  forbidden: "服务拒绝了来自这个地址的请求。",
  not_found: "画板上已没有这项内容。",
  no_canvas: "还没有打开画板。",
  method_not_allowed: "服务不支持这个操作。",
  not_recording: "记录已停止。",
  outdated: "画板在预览之后有了变化。",
  too_large: "内容超过了大小上限。",
  damaged_file: "画板文件已损坏。",
  too_new: "画板文件由更新的版本写入。",
  internal: "服务内部出错。",
  storage_failed: "无法写入文件。",
  busy: "服务正忙，请重试。",
};

export function failureInChinese({ code, cause }: Failure): string {
  if (!cause) return BY_CODE[code];
  return BY_CAUSE[cause.kind](cause.path, cause.detail ? `（${cause.detail}）` : "");
}
