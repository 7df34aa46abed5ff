import{o as e}from"./rolldown-runtime.js";import{S as t,x as n}from"./vocabulary.js";import{t as r}from"./fast-deep-equal.js";import{I as i,n as a,ot as o,t as s}from"./words.js";import{S as c,a as l,f as u,g as d,i as f,k as p,m,n as h,x as ee}from"./decisions.js";import{n as g,r as _,t as v}from"./common-words.js";import{a as te,c as ne,d as re,f as ie,h as y,l as b,m as ae,o as x,p as S,s as C,u as oe}from"./crossings.js";import{n as w}from"./shelf.js";import{i as T,o as E,r as se}from"./where-we-stand.js";import{t as D}from"./terms.js";function O(e){let t=[];for(let n of e)for(let e of n.items)t.push({canvas:n,holding:e});return j(t)}function k({twin:e,place:t},n){return j(n.filter(({span:e})=>e[0]<=t&&t<=e[1]).flatMap(t=>{let n=t.items.find(t=>t.twin===e);return n?{canvas:t,holding:n}:[]}))[0]}function A(e,t){let n=e?.items.find(e=>e.claimId===t);return e&&n&&{canvas:e,holding:n}}function j(e){return[...x(e,({holding:e})=>e.twin,(e,t)=>e.holding.changedAt>=t.holding.changedAt).values()]}var ce=e(r(),1),le=`
  adopt allow answer anyone api apply april august bug button buy cache chinese choose class click command component
  config content create december default directory display edit eight enable english error everyone existing fail
  february field first five folder form four friday function generate handle hold implement import input install
  january july june last load log map march method mode model module monday move new nine note november object october
  off offer old open output own pass path per pick question remove replace request return run saturday save screen
  script september server seven six someone source stay string summary sunday switch ten text three thursday tool
  topic tuesday turn two type user value view wednesday
  使用 采用 改成 改为 改用 换成 进行 通过 实现 增加 添加 修改 删除 支持 功能 代码 文件 接口 页面 测试 系统 服务 方式
  方法 处理 直接 全部 所有 每个 统一 引入 提供 内容 信息 显示 错误 报错 运行 配置 生成 创建 更新 检查 之前 之后 以后
  自动 一次 一份 一套 两个 用户`,ue=`
  android apple aws chrome claude codex docker excel github google ios java javascript linux macos microsoft nodejs
  openai php python react typescript ubuntu vscode`,de=`
  abort absolute abstract accept access accident account accurate achieve act action active actual adapt adapter
  address adjust admin advance advice affect afternoon age agenda agent aggregate agree ai aim air alert algorithm
  alias align allocate alone alpha alter alternative amount analyse analysis analytics analyze anchor animate annotate
  annual anonymous apart appear append application approach appropriate approve architecture archive area argument arm
  arrange array arrive arrow art article artifact aspect assert assess asset assign assist associate assume async
  attach attack attempt attend attribute audience audio audit auth authenticate author authorize auto automate
  automatic autumn available average avoid await aware backend background backup backward bad badge balance ban band
  bank banner bar bare base bash basic batch battery bear beat behave behavior behaviour behind believe belong below
  benchmark benefit beta beyond bill binary bind black blank blob block blog blue board body bold bool boolean boot
  border bot bottom bound boundary box bracket branch brand break breakfast bridge brief bright broad browse browser
  bucket budget buffer builder bulk bump bundle bus business busy byte calculate calendar callback caller camera
  campaign cancel candidate cap capable capacity capture car card care carry cart cast catalog catch category cell
  center central centre certificate chain challenge chance channel chapter char character charge chart chat cheap
  checkbox checkout child choice chunk ci circle city clarify classic clause clean cleanup cli client clip clock clone
  close cloud cluster codebase coffee cold collapse colleague collect color colour column combine comma comment
  commercial commit common communicate community compact compare compatible compile complain complete complex compose
  compress compute concept concern concurrent condition conference configure confirm conflict confuse connect consider
  consistent console const constant constraint construct constructor consume contact contain context continue contract
  contribute control convention conversation convert cook cookie cool coordinate copy core corner correct corrupt
  count counter country couple course cover coverage cpp cpu crash credential credit critical cross css csv curl
  cursor curve custom cut cycle daily damage dark dashboard database dataset db dead deadline deal debug declare
  decode decorate decrease dedicated deep define definition degree delay delete deliver delta demand demo deny depend
  dependency deploy deprecate depth derive describe description desk desktop destination destroy detect determine dev
  develop device diagram dialog dict dictionary die diff difficult digit dimension dinner dir direct disable disappear
  discard disconnect discount discover discuss disk dispatch distance distinct distribute divide doc document dollar
  dom domain door dot double download drag draw drink drive driver drop dropdown dry due dummy dump duplicate duration
  dynamic earlier eat edge editor effect efficient effort element embed emit employee empty encode encounter encrypt
  endpoint energy enforce engine enhance ensure enter enterprise entire entity entry enum env environment equal
  equivalent escape essential estimate etc evaluate evening event eventually everywhere evidence exact exceed except
  exchange exclude execute exit expand expect expensive experience experiment expire explain explicit explore export
  expose express extend extension external extra extract eye face factor factory failure fair fake fall fallback false
  family fast fault favor fee feed feedback feel fetch figure filename filesystem fill filter final fire fit fixture
  flag flaky flat flexible flight flip float floor flow flush fly focus fold follow font food foot footer force
  foreign forever forget fork formal format formula forward fragment frame framework free freeze frequent fresh friend
  front frontend fully fun fund future gain game gap gate gateway gather gb general generic git global gpt gpu grab
  grade gradual grant graph graphic gray green grey grid ground group grow growth guarantee guard guess guest guide
  hack half hand handler hang happy hardcode hardware hash head header health hear heavy height helper hidden hide
  highlight hint hire history hit home hook hope horizontal host hot hotel hourly house hover html http https huge
  human hundred icon id ide ideal identify identity idle ignore image immediate impact implicit impossible improve
  inbox incident include incoming incorrect increase increment indent independent index indicate individual industry
  infer infinite info inform infrastructure inherit init initial inject inline inner insert inside inspect instance
  instant instruction int integer integrate intend interact interest interface internal internet interpret interrupt
  interval interview intro introduce invalid inventory invert investigate invite invoice invoke involve io ip isolate
  iterate itself job join js json jsx jump kb key keyboard keyword kick kill label lack lag land landing language
  laptop late latency latest launch layer layout lazy lead leak learn leave left legacy legal length lesson letter
  level lib library licence license life lifetime lift light lightweight linear link lint linter listen literal live
  llm local locale locate lock logger logic login logo logout lookup loop lose loss love lower lunch mac machine macro
  magic mail maintain maintenance major manage manifest manual margin mark markdown marker market mask master match
  material math matrix max maximum mb md measure mechanism media medium member memory menu merge mess meta metadata
  metric middle middleware midnight migrate million min mind minimal minimum minor mirror mismatch miss mistake mix
  mobile mock modal modern modify moment money monitor monthly morning mount mouse ms multi multiple music mutate
  namespace narrow native natural navigate near necessary negative nest net network nice night nightly node noise non
  noon normal notebook notice notification notify npm null numeric observe obtain obvious occur odd office official
  offline offset omit onboarding online operate opposite optimise optimize optional organise organize orient origin
  original os otherwise outdated outer outline outside overall overflow overhead overlap overlay overload override
  overwrite owner pack package pad paginate paid paint pair pane panel paper paragraph parallel param parameter parent
  park parse parser partial particular partition partner party password past paste patch pattern pause pay payload
  payment pdf peak peer pending percent perfect perform period permanent permission persist person phase phone photo
  physical picture piece pin ping pip pipe pipeline pixel placeholder plain platform play player plot plug plugin plus
  png pointer policy pool poor pop popular populate popup port portal position post potential power pr practice pre
  precise predict prefer prefix premium prepare present preserve press pretty prevent preview previous price primary
  print prior priority private pro probe procedure proceed prod produce professional profile program progress promise
  promote prompt proof prop proper property proposal propose protect protocol prototype prove provide provider proxy
  public publish pull purchase pure purpose push py quality quarter query queue quick quiet quit quote race radio
  raise ram random range rank rare rate ratio raw reach reader readme realtime rebase rebuild receipt receive recent
  recipe recognize recommend record recover recursive red redirect redo reduce redundant ref refactor refer reference
  reflect refresh refund refuse regex region register registry regression regular reject relate relationship relative
  relevant reliable reload rely remain remember remind remote rename render rent reorder repair repeat reply repo
  repository represent reproduce require research reserve reset resize resolution resolve resource respect respond
  response rest restart restore restrict resume retain retrieve retry reuse revenue reverse revert revise rewrite rich
  risk road roadmap robust role roll rollback room root rotate rough round route router routine row rule runner
  runtime safe sale sample sandbox scale scan scenario scene schema scheme school scope score scratch screenshot
  scroll sdk search season seat second secret section secure seed segment select selector self sell semantic sense
  sensitive sentence separate sequence serial series serious serve session setting setup shadow shape share sheet
  shell shift shop shortcut shot shut shutdown side sidebar sign signal signature signup silent similar simplify
  simulate single sit site situation size skill skip slash sleep slice slide slot slow smart smooth snapshot snippet
  social socket soft software solid solution solve sometimes sound space spawn speak spec special specific specify
  speed spell spend spin spinner split spot spread spring sprint sql square ssh ssl stable stack staff stage stale
  stand standalone standard star startup stat state statement static statistic stick stock storage store story
  straight strange strategy stream street strict strip strong struct structure stub stuck student study stuff style
  sub subject submit subscribe subscription subset succeed success suggest suit suite sum summer super supply suppose
  suppress surface survey suspect svg swap symbol sync synchronous syntax tab table tag tail target tcp teach tech
  technical technique technology temp temperature template temporary term terminal theme theory third thirty thousand
  thread threshold throw ticket tidy tie tier tight timeline timeout timer timestamp timezone tiny tip title todo
  together toggle token tonight toolbar tooltip top total touch trace track trade traffic train transaction transfer
  transform transition translate transparent transport travel treat tree trial trick trigger trim trip trouble true
  truncate trust ts tsx tune tuple tutorial tweak twenty twice txt typical typo ui unable undefined underlying
  understand undo unexpected union unique unit universal unknown unless unlimited unnecessary unused upgrade upload
  upon upper upstream uri url usage useful username util utility ux valid validate var variable variant various vector
  vendor verbose verify vertical video virtual visible visit visual voice volume vote vs wake walk wall warm warn
  waste watch water weak web website weekend weekly weight weird welcome white wide widget width wild win winter wire
  wish wonder workaround worker workflow workshop workspace world worry worse worth wrap wrapper writer xml yaml
  yellow yield yml zero zip zone zoom
  安全 安装 安排 按钮 按照 版本 办法 帮助 绑定 保持 保存 保护 保留 保证 报表 报告 备份 背景 本地 比较 比例 必须 避免
  编辑 编译 编码 编写 变成 变更 变化 变量 标记 标签 标题 标准 表单 表格 表示 并发 并且 补充 不同 布局 步骤 部分 部门
  部署 材料 菜单 参考 参数 参加 操作 策略 插件 插入 查看 查询 查找 产品 产生 尝试 场景 超过 超时 成本 成功 成员 程序
  持续 重复 重构 重启 重试 重新 重写 出来 出现 初始 窗口 存储 存在 打包 打开 打印 大量 大小 代理 单独 单元 当前 导出
  导入 导致 登录 等待 地方 地址 第一 第二 点击 电脑 电话 调用 调试 调整 订单 定时 定义 定期 动态 独立 读取 端口 队列
  对比 对象 对应 多个 多少 发布 发送 发生 翻译 返回 范围 方便 方向 访问 费用 分别 分类 分配 分析 分页 分支 分享 风险
  服务器 负责 复杂 复制 覆盖 改变 改动 改进 高度 格式 个人 根据 更多 更好 工具 工程 公司 公共 共享 构建 固定 故障
  关闭 关键 关联 关系 管理 规范 规则 过程 过期 过滤 函数 合并 合适 核心 后端 后台 忽略 环境 缓存 恢复 回复 回滚 会员
  活动 获取 机器 机制 基本 基础 基于 集成 集群 计算 记录 技术 继承 加入 加载 加上 价格 架构 监控 兼容 减少 简单 建立
  建议 降低 交互 脚本 接收 接入 节点 结构 结果 结束 解决 解释 解析 介绍 界面 进程 进入 经验 警告 镜像 具体 开发 开启
  开关 客户 客户端 空间 控制 控件 快速 框架 扩展 来源 类型 类似 理解 历史 立即 例子 连接 联系 链接 列表 临时 流程
  流量 浏览器 路径 路由 逻辑 每天 每周 每次 每月 密码 免费 描述 名称 名字 命令 命名 模板 模块 模式 模型 默认 目标
  目录 内部 内存 能力 排查 排序 判断 批量 匹配 平台 评估 评论 启动 启用 迁移 前端 切换 清理 清除 请求 区域 取消 去掉
  权限 全局 全量 确保 确定 确认 人员 人工 任务 日期 日志 容器 如下 入口 软件 商品 上传 上线 上面 设备 设计 设置 申请
  审核 升级 生产 声明 失败 实例 实时 实际 识别 事件 事务 示例 视频 视图 适合 收到 手动 手机 首页 输出 输入 属性
  数据库 数量 数字 数组 刷新 顺序 说明 搜索 速度 随机 缩短 索引 提高 提交 提示 提升 提醒 提取 替换 条件 跳转 停止
  通知 同步 同时 同事 统计 图标 图片 图表 推荐 推送 退出 外部 完全 完整 网络 网站 网页 维护 位置 文案 文本 文档 文字
  文章 稳定 无法 下载 下面 现有 限制 线程 线上 相关 相同 详细 响应 消息 效果 效率 协议 写入 新增 新建 形式 性能 修复
  需求 选项 选择 渲染 学习 循环 压力 延迟 颜色 验证 样式 要求 业务 依赖 移动 移除 异步 异常 引用 隐藏 应用 影响 硬件
  优化 优先 邮件 语言 语句 预算 元素 原因 原来 远程 允许 运营 在线 暂时 展示 账号 账户 整个 整理 正常 正确 支付 执行
  指定 指标 质量 中心 中文 英文 终端 重要 周末 主要 主题 注册 注释 注意 转换 状态 准备 资源 字段 字符 字符串 字体
  自定义 组件 组织 最后 最新 最大 作为 作用 仓库 上午 下午 晚上 周一 周二 周三 周四 周五 一天 一周 一半 一倍 大家
  公开 只有 只要 不再 不用 专门 负责人 高峰 期间 发现`,M=/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u,N=400,et=50,tt=/(```|~~~)[^]*?(?:\1|$)/g,nt=/^(?:\t| {4}(?! *[-*\d])|\s*(?:[>$<{}[|]|\/\/|at \S+ \(|\d[\d/-]*[ T:]\d\d:|(?:import|from|const|let|def) \S+ (?:=|from|import)|import \S+$))|[{};]\s*$|\b(?:ERROR|ERR|WARN|WARNING|INFO|DEBUG)\b|\w(?:Error|Exception):/,rt=/\/.*\/|\\/,it=new Map(`k8s:kubernetes mongo:mongodb postgresql:postgres vuejs:vue reactjs:react db:database`.split(` `).map(e=>e.split(`:`)));function P(e){return D(it.get(e)??e)}function F(e){return e.replace(/(?<=\b[a-z]{3,8})\.(?=js\b)/gi,``)}function I(e){let t=e.replace(tt,`
`).split(`
`);t.splice(et,t.length-100);let n=t.filter(e=>e.trim()&&!nt.test(e)).join(`
`);return F(s(n.length>2*N?`${n.slice(0,N)}
${n.slice(-400)}`:n)).replace(/[!-~]+/g,e=>rt.test(e)?` `:e).split(/[.?!](?:\s|$)|[。\n]|(?<=[^\0-~])[?!]/).filter(Boolean)}function L(e){let t=a(e),n=[],r=0;return t.forEach((e,i)=>{if(!M.test(e)){let t=r;r+=g.has(e)?.5:1,n.push({term:P(e),from:t,to:r})}else if(e.length===1)r+=.5;else{n.push({term:e,from:r-1,to:r});let a=t[i-2];a?.length===2&&a[1]===e[0]&&n.push({term:a+e[1],from:r-1.5,to:r})}}),n}var R={shared:.75,frequent:1,ordinary:2,rare:4.5,name:8},at=16,ot=/\s[—–-]\s|—|\s\(|（|,? (?:because|since|so that) |, (?:as|like|so|which) |因为/,st=/[用在到给和与或及从对按为将让向于以就都还再只先做个一不有要去来上里中成改换加找搞拿出放等并]/,ct=/^(?:$|\s*[^\w\s-]|\s(?:for|as|with|on|in|and|or)\s)/,lt,z,B=new WeakMap;function V(e){let t=(e,t)=>[...e].map(e=>[P(e),t]);return(lt??=new Map([...t(g,0),...t(de.split(/\s+/),R.ordinary),...t(ue.split(/\s+/),R.rare),...t([...le.split(/\s+/),..._],R.frequent)])).get(P(e))}function ut(e){z??=new Intl.Segmenter(`zh`,{granularity:`word`});let t=[];for(let{segment:n}of z.segment(e)){let e=(t.at(-1)??``)+n;V(e)===void 0?t.push(n):t.splice(-1,1,e)}return t}function H(e){let t=ut(e),n=e=>e.length===1&&!st.test(e)&&!v.test(e),r=[];for(let e=0;e<t.length;e++){let[i=``,a=``]=t.slice(e,e+2);i.length>1?r.push(...i.match(/..(?:.$)?/gu)??[]):n(i)&&(n(a)?r.push(i+t[++e]):a.length>1?r.push(i+a.slice(0,2)):e>0&&r.push((t[e-1]??``).slice(-2)+i))}return r}function dt(e){return e.split(RegExp(`(${M.source}+)|[^\\p{L}\\p{N}\\p{M}+#]`,`u`)).flatMap((e=``)=>M.test(e)?H(e):e).filter(e=>e.length>1)}function en(e){return!/(?<!\S)\p{Ll}{4}/u.test(e)&&(e.match(/(?<!\S)\p{Lu}\p{Ll}/gu)?.length??0)>3?[]:e.match(/(?<=[\p{L}\p{N},] |[(/])\p{Lu}[\p{L}\p{N}+#]*/gu)??[]}function tn(e,t,n){let r=V(s(e));return r===R.ordinary&&n.includes(e)&&/\p{Ll}$/u.test(e)?R.rare:r===void 0?/^\d/.test(e)?R.frequent:M.test(e)?R.rare:n.includes(e)||/.[\p{Lu}\d]/u.test(e)||M.test(t)||t.startsWith(e)&&ct.test(t.slice(e.length))?R.name:R.rare:r}function nn(e,t){var n;let r=F(e.text.trim()),i=((n=B.get(t))||(n=new Set(t.flatMap(e=>L(F(s(e))).map(({term:e})=>e))),B.set(t,n)),n),o=[r,...e.quotes].flatMap(en),c=new Map;for(let[e,t]of r.split(ot).map(dt).entries())for(let n of t){let t=P(M.test(n)?s(n):a(n)[0]??``),l=t?tn(n,r,o):0;if(!l||c.has(t))continue;let u=e>0&&l<R.name;c.set(t,i.has(t)?R.shared:u?Math.max(l/2,R.frequent):l)}return[...c].slice(0,at)}var U={enough:6.25,wholeClaim:3,inOrder:1.5,proposal:1.5,longMessage:-1.75},rn=5,an=30,on=/\b(?:(?:what|how) about|what if|why not|after all|instead|let'?s|maybe|(?<!how |where |what )(?:should|could|can|shall) (?:we|i)|we (?:could|should)|(?:switch|move|migrate|back) to|go with|reconsider|revisit)\b|要不|还是|不如|干脆|试试|考虑|改[用成]|换[用成]|能不能|是不是|怎么样|行不行|可不可以|吧/,sn=/(?:\b(?:no|not|never|without|instead of|rather than|avoid|drop|remove|replaces?|stop|skip|(?:away|move|migrate|switch) (?:from|off))\b|n't\b|(?<!要)不(?!如|同|过)|没有|无需|放弃|去掉|取消|避免|而非|替代|代替|取代).*?(?=[,;:—]|\b(?:but|with|by)\b|(?<=(?:from|off) \S+ )to\b|改|而是|$)/g,cn=/(?<![^,;:])[^,;:]*(?:\b(?:(?:is|are|was|were)(?: not|n't| too)|ruled out|rejected|dropped)\b|不行|不合适|不考虑了|被否)/g;function W(e){let t=e.reduce((e,[,t])=>e+t,0);return e.map(([,e])=>e+U.wholeClaim*e/t)}function G(e,t){let n=W(e),r=e.map(([e])=>e),i=[];for(let{term:n,from:a,to:o}of t){let t=r.indexOf(n);t>=0&&i.push({from:a,to:o,cue:t,weight:e[t]?.[1]??0})}let a=0;for(let{from:e}of i){let t=i.filter(t=>t.from>=e&&t.from<=e+rn),r=[...new Set(t.map(({cue:e})=>e))],o=r.length>1?R.frequent:R.rare;if(t.every(({weight:e})=>e<o))continue;let s=t.some(e=>t.some(t=>t.cue===e.cue+1&&t.from===e.to));a=Math.max(a,r.reduce((e,t)=>e+(n[t]??0),s?U.inOrder:0))}return a}var K=new WeakMap;function ln(e){let t=K.get(e)??new Map;return K.has(e)||(e.forEach(({cues:e},n)=>W(e).forEach((r,i)=>o(t,e[i]?.[0]??``,{position:n,points:r}))),K.set(e,t)),t}function un(e,t,n){let r=ln(e),i=new Float64Array(e.length),a=new Set;for(let e of new Set(t.map(e=>e.term)))for(let{position:t,points:o}of r.get(e)??[]){let e=i[t]??0;i[t]=e+o,e+o+(e?U.inOrder:0)>=n&&a.add(t)}return a}function q(e,t){let n=I(e).map(e=>({text:e,said:L(e)})),r=n.reduce((e,{said:t})=>e+(t.at(-1)?.to??0),0),i=new Map;for(let{text:e,said:a}of n){let n=(on.test(e)?U.proposal:0)+(r>an?U.longMessage:0);for(let e of un(t,a,U.enough-n)){let r=t[e];if(!r)continue;let o=G(r.cues,a)+n;o>=U.enough&&i.set(r,Math.max(o,i.get(r)??0))}}return[...i].sort((e,t)=>t[1]-e[1]).map(([e])=>e)}function J(e){return I(e).map(e=>L(X(e)))}function Y(e,t){return e.some(e=>G(t,e)>=U.enough)}function dn(e){return I(e).map(X).join(` `)}function er(e){let t=new Set;for(let n of e)for(let{term:e}of n)t.add(e);return t}function X(e){return e.replace(cn,` `).replace(sn,` `)}function tr(e,t){return e.map(([e,n])=>[e,t(e,n>=R.rare)?R.shared:n])}var nr=[`option`,`decision`,`rule`,`constraint`,`action`,`judgment`,`insight`],rr=class{claims;from=``;fallen=[]},Z={name:`fallen`,isHot:!0,make(e){let n=e.forModel,r=e.remembered(rr);if(n.claims===r.claims)return r.fallen;r.claims=n.claims;let i=n.claims.filter(e=>t(e)&&!p(e)&&nr.includes(e.type)),a=(i.length>0?n.claims:[]).filter(e=>f(e)&&!p(e)).map(({text:e})=>e),o=JSON.stringify([i.map(({id:e,text:t,evidence:n})=>[e,t,n.map(({turnId:e})=>e)]),a]);if(o===r.from)return r.fallen;r.from=o;let s=a.map(dn);return r.fallen=i.map(t=>{let r=[...t.evidence,...t.statusQuotes].map(({quote:e})=>e),i=nn({text:t.text,quotes:r},s);return{canvasId:n.id,claimId:t.id,key:C(e.forUser,t.id),cues:i}})}},Q=new WeakMap;async function ir(e){let{values:t}=await w(e,Z,{isFollowed:!0}),n=t.filter(({length:e})=>e>0),r=Q.get(e);if(r?.parts.size===n.length&&n.every(e=>r.parts.has(e)))return r.all;let i=n.flat();return Q.set(e,{parts:new Set(n),all:i}),i}function ar(e,n){if(![`decision`,`option`,`action`].includes(e.type)||t(e)||p(e))return[];let r=q(e.text,n),i=r.length>0?J(e.text):[];return r.filter(({cues:e})=>Y(i,e))}var or=3,sr={name:`holdings`,isHot:!0,alongside:[Z],make(e){let{session:n,forModel:r}=e,a=new Set,s=e=>void(a.add(e),m(r,e).forEach(s));l(r).forEach(s);let c=new Map([...a].map((e,t)=>[e,t])),u=new Map;for(let e of E(r))for(let t of e)for(let n of e)n!==t&&o(u,t,n);let d=new Set([...r.claims.map(({successorId:e})=>e),...r.refs.map(({act:e,fromId:t})=>e===`supersedes`?t:void 0)]),f=r.claims.filter(e=>function(e){let n=h(e)||[`rule`,`question`,`action`].includes(e.type),r=e.fellAt!==void 0||e.statusEvidence||e.settledIn||e.mends.length>0;return n||t(e)||!!r}(e)||d.has(e.id)).map(t=>cr(e,t,c.get(t),u.get(t))),p=f.map(({place:e})=>e).sort();return{canvasId:r.id,canvasTitle:r.title,isLeftOut:i(n),family:n.createdAt,refersTo:[...new Set(r.refs.flatMap(({anchors:e})=>e[0]?.canvas??[]))],items:f,span:[p[0]??``,p.at(-1)??``]}}};function cr({forModel:e,forUser:n,elsewhere:r},i,a,o){let{id:s,text:l,type:u,status:f,owner:m,due:g,evidence:_}=i,[v,x,w]=[re(e,i),S(e,i),ie(e,i)],T=se(e,i),[E,D]=[ee(e,i),y(e,i)],O=t(i)?`against`:`for`;return{claimId:s,text:l,type:u,status:f,owner:m,due:g,said:v,settled:x,list:lr(e,i),twin:ne(n,s),place:C(n,s),rank:a,changedAt:te(e,i),quotes:_.length>1?_.slice(-5).map(t=>oe(e,0,t)):void 0,settledIn:w&&r.incoming.findIndex(({origin:e})=>(0,ce.default)(e,w)),fellWithWhole:i.fellWithId!==void 0||void 0,wasDecided:t(i)&&ur(e,i)||void 0,reasons:c(e,i).filter(e=>e.side===O&&!t(e.claim)).slice(0,or).map(e=>e.claim.text),question:E&&$(E),wholeId:d(e,i)?.id,successor:D&&!p(D)?$(D):void 0,conflicts:o?.map($),shaken:ae(T),fallenPremises:T.length>0?T.map($):void 0,isAssistants:_.length===0&&!(h(i)&&b(e,i))||void 0}}function lr(e,n){let{type:r,status:i,author:a}=n;if(p(n))return;let o=e.lookup.claims.get(n.fellWithId??``);if(o)return u(n,o)?void 0:`ruledOut`;if(t(n)){let t=S(e,n)?.quote;return a!==`assistant`||t!==``||n.mends.length>0?`ruledOut`:void 0}if(r===`rule`)return`rules`;if(h(n))return b(e,n)?`decisions`:void 0;if(!(i!==`active`||T(e,n).length>0))return r===`question`?`questions`:r===`action`?`tasks`:void 0}function ur({lookup:e},{id:t,type:r}){let i=e.relationsByEnd.get(t)??[];return r===`decision`||r===`rule`||r===`option`&&i.some(e=>e.fromId===t&&n(e.type)&&!e.reported)}function $({id:e,text:t,home:n}){return n?{id:e}:{id:e,text:t}}export{Y as a,J as c,O as d,q as i,A as l,ir as n,tr as o,ar as r,er as s,sr as t,k as u};