#include "shaders.h"

#include "lab/base/text.h"
#include "lab/check/verdict.h"

const std::string Submission::lighting = R"(#version 120
#define PER_VERTEX 0
varying vec3 vNormal, vPosition;
varying vec4 vColor;
vec4 shade(vec3 interpolated, vec3 P, vec4 paint) {
    vec3 N = normalize(interpolated);
    vec3 V = vec3(0.0, 0.0, 1.0);
    vec3 Ka = gl_FrontMaterial.ambient.rgb;
    vec3 Kd = gl_FrontMaterial.diffuse.rgb;
    vec3 sum = gl_FrontMaterial.emission.rgb;
    sum += gl_LightModel.ambient.rgb * Ka;
    for (int i = 0; i < 3; i++) {
        vec4 at = gl_LightSource[i].position;
        vec3 L = normalize(at.xyz);
        float fade = 1.0;
        if (at.w != 0.0) {
            float d = distance(at.xyz, P);
            L = normalize(at.xyz - P);
            fade = 1.0 / (gl_LightSource[i].constantAttenuation + gl_LightSource[i].linearAttenuation * d + gl_LightSource[i].quadraticAttenuation * d * d);
        }
        if (gl_LightSource[i].spotCutoff <= 90.0) {
            float s = dot(-L, normalize(gl_LightSource[i].spotDirection));
            fade *= s < gl_LightSource[i].spotCosCutoff ? 0.0 : pow(s, gl_LightSource[i].spotExponent);
        }
        float NdotL = dot(N, L);
        float shine = pow(max(dot(N, normalize(L + V)), 0.0), gl_FrontMaterial.shininess);
        if (NdotL <= 0.0) shine = 0.0;
        vec3 ambient = gl_LightSource[i].ambient.rgb * Ka;
        vec3 diffuse = gl_LightSource[i].diffuse.rgb * Kd * max(NdotL, 0.0);
        vec3 specular = gl_LightSource[i].specular.rgb * gl_FrontMaterial.specular.rgb * shine;
        sum += fade * (ambient + diffuse + specular);
    }
    return vec4(sum, gl_FrontMaterial.diffuse.a);
}
)";

namespace {

const std::string vertMain = R"(void main() {
    vNormal = normalize(gl_NormalMatrix * gl_Normal);
    vPosition = vec3(gl_ModelViewMatrix * gl_Vertex);
    gl_FrontColor = gl_Color;
#if PER_VERTEX
    vColor = shade(vNormal, vPosition, gl_Color);
#endif
    gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex;
})";

const std::string fragMain = R"(void main() {
#if PER_VERTEX
    gl_FragColor = vColor;
#else
    gl_FragColor = shade(vNormal, vPosition, gl_Color);
#endif
})";

} // namespace

std::string Submission::writeIn(const Folder &folder) const {
    std::string both = lighting + vertMain + '\f' + lighting + fragMain;
    for (const auto &[from, to] : edits) both = replaced(both, from, to);
    folder.write(name + "/a.vert", split(both, '\f').at(0));
    folder.write(name + "/a.frag", split(both, '\f').at(1));
    return folder / name;
}

Words checkCommand() {
    return {project("teapot-lab"), "check", "--time-limit", "200"};
}

bool isSlowDriver() {
    return std::getenv("GALLIUM_DRIVER") != std::string("llvmpipe");
}

std::vector<Marks> marksOf(const std::vector<Submission> &submissions) {
    const Folder folder;
    Words paths;
    for (const Submission &submission : submissions) paths.push_back(submission.writeIn(folder));
    return marksAt(paths);
}

std::vector<Marks> marksAt(const Words &paths) {
    const Words lines =
                    split(Process(checkCommand() + Words{"--csv"} + paths).wait(1200).out, '\n'),
                columns = split(lines.at(0), ',');
    std::vector<Marks> all(paths.size());
    for (size_t i = 0; i < all.size(); ++i) {
        const Words fields = split(lines.at(i + 1), ',');
        for (size_t column = 0; column < columns.size(); ++column)
            all[i][columns[column]] = fields.at(column);
    }
    return all;
}

std::string rowsMarked(const Marks &marks, const std::string &mark) {
    Words names;
    for (const RowInfo &row : rowInfo)
        if (mark.find(marks.at(row.name)) != std::string::npos) names.emplace_back(row.name);
    return joined(names, " ");
}
